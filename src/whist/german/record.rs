//! A view as text.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::state::{HELD, Score};
use super::view::{Due, View};
use crate::base::error::StateError;
use crate::base::serial::parsed;
use crate::base::text::words::{is_separator, named, whole_number, words};
use crate::judge::JudgeError;
use crate::judge::heading::skip_titles;
use crate::judge::line_reader::{Line, LineReader};
use crate::tricks::Side;
use crate::tricks::notation::{past_trick_number, read_play};
use crate::whist::cards::{Card, Hand};
use crate::whist::mentions::cards_in;

/// Stands for the opponent's first lead until he has made it.
const TO_COME: char = '?';
/// What spreadsheets, tables and programs put around cards.
const WRAPPING: [char; 10] = ['[', ']', '(', ')', '{', '}', '"', '\'', '|', '*'];
/// A line with fewer cards may be a title: `Dad, 29 December` can be read as two.
const LEAST_CARDS_OF_A_HAND: usize = 5;
/// No record has as many lines, so the rest of a longer file need not be read.
const MOST_LINES: usize = 200;

/// A record as far as it has been read.
#[derive(Default)]
struct Reader {
    score: Option<Score>,
    hand: Option<Hand>,
    /// The number that a spreadsheet has given the row of the hand.
    first_row: u64,
    tricks: usize,
    view: Option<View>,
}

impl View {
    /// Reads a record as it is saved in a file, and calls `on_title` with the number and the text of
    /// each line that is skipped as a title.
    ///
    /// # Errors
    ///
    /// The input cannot be read, or no deal gives it. The error names the line.
    pub fn read(input: impl Read, on_title: &dyn Fn(u64, &str)) -> Result<Self, JudgeError> {
        let (mut input, mut lines) = (LineReader::new(input), Vec::new());
        while let more @ [_, ..] = &mut input.read()?[..]
            && lines.len() < MOST_LINES
        {
            lines.extend_from_slice(more);
        }
        let (mut reader, mut rest, mut last) = (Reader::default(), &lines[..], 1);
        loop {
            // A spreadsheet may name its columns below the hand.
            let least = if reader.hand.is_none() { LEAST_CARDS_OF_A_HAND } else { 1 };
            let is_part = |text: &str| cards_in(text) >= least || score(text).is_some();
            if reader.view.is_none() {
                rest = skip_titles(rest, is_part, on_title);
            }
            let Some((Line { number, text }, after)) = rest.split_first() else { break };
            let read = text.clone().and_then(|text| reader.add(&text));
            read.map_err(|cause| JudgeError::Line { number: *number, cause })?;
            (rest, last) = (after, *number);
        }
        reader.finish().map_err(|cause| JudgeError::Line { number: last, cause })
    }
}

impl FromStr for View {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let (mut reader, lines) = (Reader::default(), text.split(['\n', '\r']));
        lines
            .map(|line| line.split('#').next().unwrap_or(""))
            .try_for_each(|line| reader.add(line))?;
        reader.finish()
    }
}

/// What a part such as `score all` says.
fn score(part: &str) -> Option<Score> {
    let mut words = words(part).map(|word| word.trim_matches([':', '-']));
    named(words.next()?, &["score"])?;
    named(words.next()?, &[Score::Last, Score::All]).filter(|_| words.next().is_none())
}

impl Reader {
    fn add(&mut self, line: &str) -> Result<(), StateError> {
        for part in line.replace(WRAPPING, " ").split('/').filter(|it| words(it).next().is_some()) {
            let part = part.trim_matches(is_separator);
            match (score(part), self.hand) {
                (Some(score), None) => self.score = Some(score),
                (_, None) => {
                    self.hand = Some(self.read_hand(part).map_err(|it| it.at("the hand"))?)
                }
                (_, Some(hand)) => self.add_trick(hand, part)?,
            }
        }
        Ok(())
    }

    /// It may follow a label, or the number of its row.
    fn read_hand(&mut self, part: &str) -> Result<Hand, StateError> {
        let (first, rest) = part.split_once(is_separator).unwrap_or((part, ""));
        let label = part.split_once(':').filter(|(label, _)| cards_in(label) == 0);
        let hand: Hand = part.parse().or_else(|error| match (whole_number(first), label) {
            (Some(row @ 0..=2), _) => self.read_hand(rest).inspect(|_| self.first_row = row),
            (_, Some((_, cards))) => cards.parse(),
            _ => named(first, &["hand"]).map_or(Err(error), |_| rest.parse()),
        })?;
        let message = || format!("a deal gives each {HELD} cards, not {}", hand.len());
        if hand.len() == HELD { Ok(hand) } else { Err(StateError::impossible(message())) }
    }

    fn add_trick(&mut self, hand: Hand, part: &str) -> Result<(), StateError> {
        self.tricks += 1;
        let number = self.tricks;
        let placed = |error: StateError| error.at(format_args!("trick {number}"));
        let cards = self.read_trick(part.trim_end_matches(TO_COME)).map_err(placed)?;
        let (view, rest) = match (&mut self.view, &cards[..]) {
            (Some(view), _) if view.due() == Due::Drawn || view.tricks().len() + 1 < number => {
                return Err(unfinished(view));
            }
            (Some(view), all) => (view, all),
            (None, []) => return Err(placed(StateError::ends_early(part, "its cards"))),
            (first, [up, rest @ ..]) => {
                let leads = rest.first().map_or(!part.ends_with(TO_COME), |&it| hand.contains(it));
                let side = if leads { Side::Hand } else { Side::Against };
                (first.insert(View::new(side, hand, *up).map_err(placed)?), rest)
            }
        };
        for &card in rest {
            if view.tricks().len() == number && view.due() != Due::Drawn {
                let has_won = view.drawn(number - 1).is_none() && number <= HELD;
                let why = if has_won { ": you won it, and so drew none" } else { "" };
                let message = format!("\"{card}\" is a card too many{why}");
                return Err(placed(StateError::impossible(message)));
            }
            view.see(card).map_err(placed)?;
        }
        Ok(())
    }

    /// The cards may follow the number of their trick or row, as in `3`, `3.` or `Trick 3:`.
    fn read_trick(&self, part: &str) -> Result<Vec<Card>, StateError> {
        let named = part.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("trick"));
        let part = named.map_or(part, |(_, rest)| rest.trim_start());
        let column = words(part).next().filter(|word| whole_number(word).is_some());
        let cards = column.map_or(past_trick_number(part), |word| &part[word.len()..]);
        let label = part[..part.len() - cards.len()].trim_end_matches(['.', ':']);
        let number = self.first_row + self.tricks as u64;
        match label.is_empty() || label.parse() == Ok(number) {
            true => read_play(cards),
            false => Err(StateError::unexpected(label, format_args!("the number {number}"))),
        }
    }

    fn finish(self) -> Result<View, StateError> {
        let missing = || match self.hand {
            Some(_) => StateError::ends_early("the hand", "\"/\" and the face-up card"),
            None => StateError::ends_early("", "the hand that was dealt"),
        };
        let mut view = self.view.ok_or_else(missing)?;
        view.score = self.score;
        if view.due() == Due::Drawn { Err(unfinished(&view)) } else { Ok(view) }
    }
}

/// The error for the last trick of a view, which lacks a card.
fn unfinished(view: &View) -> StateError {
    let (number, cause) = match view.due() {
        Due::Drawn => {
            (view.tricks().len(), "you lost it, so the card that you drew must come last")
        }
        _ if view.led().is_some() => (view.tricks().len() + 1, "the reply is missing"),
        _ => (view.tricks().len() + 1, "the lead and the reply are missing"),
    };
    StateError::impossible(format!("trick {number}: {cause}"))
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dealt = &self.deck[HELD * self.side() as usize..][..HELD];
        let played = Vec::from_iter(self.played());
        let mut parts = Vec::from_iter(self.score.map(|score| format!("score {score}")));
        parts.push(Hand::of_distinct(dealt).to_string());
        for trick in 0..=self.tricks().len() {
            let played = played.iter().copied().skip(2 * trick).take(2);
            let cards = self.up(trick).into_iter().chain(played).chain(self.drawn(trick));
            parts.push(Vec::from_iter(cards.map(|card| card.to_string())).join(" "));
        }
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join(if f.alternate() { "\n" } else { " / " }))?;
        if played.is_empty() && self.side() == Side::Against {
            write!(f, " {TO_COME}")
        } else {
            Ok(())
        }
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}
