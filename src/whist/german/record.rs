//! A view as text.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::state::{HELD, Score};
use super::view::{Due, View};
use crate::base::text::{is_separator, joined, named, whole_number, words};
use crate::base::{Cause, Result, StateError, as_text};
use crate::judge::JudgeError;
use crate::judge::heading::skip_titles;
use crate::judge::line_reader::{Line, LineReader};
use crate::tricks::Side;
use crate::tricks::notation::{past_trick_number, read_play};
use crate::whist::cards::{Card, Hand};
use crate::whist::hands::read_cards;
use crate::whist::mentions::cards_in;

/// Stands for the opponent's first lead until he has made it.
const TO_COME: char = '?';
/// What spreadsheets, tables and programs put around cards.
const WRAPPING: [char; 10] = ['[', ']', '(', ')', '{', '}', '"', '\'', '|', '*'];
/// A line with fewer cards may be a title: `Dad, 29 December` can be read as two.
const LEAST_CARDS_OF_A_HAND: usize = 5;
/// No record has as many lines, so the rest of a longer file need not be read.
const MOST_LINES: usize = 200;

/// A record as far as it goes. Unless it has to be whole, it may end after any card.
#[derive(Clone, Default)]
pub struct Record {
    pub score: Option<Score>,
    /// The hand, in the order given.
    pub dealt: Vec<Card>,
    /// There is one from the first face-up card on.
    pub view: Option<View>,
    /// The number that a spreadsheet has given the row of the hand.
    first_row: u64,
    tricks: usize,
}

impl View {
    /// Reads a record as it is saved in a file, and calls `on_title` with the number and the text of
    /// each line that is skipped as a title.
    ///
    /// # Errors
    ///
    /// The input cannot be read, or no deal gives it. The error names the line.
    pub fn read(input: impl Read, on_title: &dyn Fn(u64, &str)) -> Result<Self, JudgeError> {
        Record::read(input, true, on_title)?.view().map_err(at_line(1))
    }
}

impl FromStr for View {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        Record::parse(text, true)?.view()
    }
}

fn at_line(number: u64) -> impl Fn(StateError) -> JudgeError {
    move |cause| JudgeError::Line { number, cause }
}

pub fn may_be_record(line: &str) -> bool {
    cards_in(line) >= LEAST_CARDS_OF_A_HAND || score(line).is_some()
}

/// What a part such as `score all` says.
fn score(part: &str) -> Option<Score> {
    let mut words = words(part).map(|word| word.trim_matches([':', '-']));
    named(words.next()?, &["score"])?;
    named(words.next()?, &[Score::Last, Score::All]).filter(|_| words.next().is_none())
}

impl Record {
    pub fn read(
        input: impl Read,
        is_whole: bool,
        on_title: &dyn Fn(u64, &str),
    ) -> Result<Self, JudgeError> {
        let (mut input, mut lines) = (LineReader::new(input), Vec::new());
        while lines.len() < MOST_LINES
            && let more @ [_, ..] = &input.read()?[..]
        {
            lines.extend_from_slice(more);
        }
        let (mut record, mut rest, mut last) = (Self::default(), &lines[..], 1);
        loop {
            rest = match (&record.dealt[..], &record.view) {
                ([], _) => skip_titles(rest, may_be_record, on_title),
                // A spreadsheet may name its columns below the hand.
                (_, None) => skip_titles(rest, |text| cards_in(text) > 0, on_title),
                _ => rest,
            };
            let Some((Line { number, text }, after)) = rest.split_first() else { break };
            // A line that lacks a card is at fault, and not the one that follows it.
            if text.as_ref().is_ok_and(|text| text.contains(char::is_alphanumeric)) {
                record.check_part_ended().map_err(at_line(last))?;
            }
            let read = text.clone().and_then(|text| record.add(&text));
            read.map_err(at_line(*number))?;
            (rest, last) = (after, *number);
        }
        record.ended(is_whole).map_err(at_line(last))
    }

    pub fn parse(text: &str, is_whole: bool) -> Result<Self> {
        let mut record = Self::default();
        for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
            record.add(line.split('#').next().unwrap_or(line))?;
        }
        record.ended(is_whole)
    }

    fn ended(self, is_whole: bool) -> Result<Self> {
        if is_whole {
            self.clone().view()?;
        }
        let score = self.score;
        Ok(self.with_score(score))
    }

    pub fn with_score(self, score: Option<Score>) -> Self {
        Self { score, view: self.view.map(|view| view.with_score(score)), ..self }
    }

    /// The view of a whole record.
    pub fn view(self) -> Result<View> {
        match self.view {
            Some(view) if view.due() == Due::Drawn => Err(unfinished(&view)),
            Some(view) => Ok(view),
            None if self.dealt.is_empty() => {
                Err(StateError::ends_early("", "the hand that was dealt"))
            }
            None if self.dealt.len() < HELD => Err(self.wrong_hand()),
            None => Err(StateError::ends_early("the hand", "\"/\" and the face-up card")),
        }
    }

    fn add(&mut self, line: &str) -> Result {
        for part in line.replace(WRAPPING, " ").split('/').filter(|it| words(it).next().is_some()) {
            self.check_part_ended()?;
            let part = part.trim_matches(is_separator);
            match (score(part), self.dealt.is_empty()) {
                (Some(score), true) => self.score = Some(score),
                (_, true) => self.dealt = self.read_hand(part).map_err(|it| it.at("the hand"))?,
                _ => self.add_trick(part)?,
            }
            if Hand::new(self.dealt.iter().copied()).map_err(|it| it.at("the hand"))?.len() > HELD {
                return Err(self.wrong_hand());
            }
        }
        Ok(())
    }

    /// Refuses a hand or a trick that lacks a card, as it must if another part follows.
    fn check_part_ended(&self) -> Result {
        match &self.view {
            None if (1..HELD).contains(&self.dealt.len()) => Err(self.wrong_hand()),
            Some(view) if view.due() == Due::Drawn || view.tricks().len() < self.tricks => {
                Err(unfinished(view))
            }
            _ => Ok(()),
        }
    }

    fn wrong_hand(&self) -> StateError {
        StateError::impossible(format!("a hand is dealt {HELD} cards, not {}", self.dealt.len()))
            .because(Cause::HandSize, self.dealt.len())
    }

    /// It may follow a label, or the number of its row.
    fn read_hand(&mut self, part: &str) -> Result<Vec<Card>> {
        let (first, rest) = part.split_once(is_separator).unwrap_or((part, ""));
        let label = part.split_once(':').filter(|(label, _)| cards_in(label) == 0);
        read_cards(part).or_else(|error| match (whole_number(first), label) {
            (Some(row @ 0..=2), _) => read_cards(rest).inspect(|_| self.first_row = row),
            (_, Some((_, cards))) => read_cards(cards),
            _ => named(first, &["hand"]).map_or(Err(error), |_| read_cards(rest)),
        })
    }

    fn add_trick(&mut self, part: &str) -> Result {
        self.tricks += 1;
        let (number, hand) = (self.tricks, Hand::of_distinct(&self.dealt));
        let placed = |error: StateError| error.at(format_args!("trick {number}"));
        let cards = self.read_trick(part.trim_end_matches(TO_COME)).map_err(placed)?;
        let (view, rest) = match (&mut self.view, &cards[..]) {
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
    fn read_trick(&self, part: &str) -> Result<Vec<Card>> {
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
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(view) = &self.view else {
            self.score.iter().try_for_each(|score| write!(f, "score {score} / "))?;
            return f.write_str(&joined(&self.dealt, " "));
        };
        view.fmt(f)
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
    StateError::impossible(format!("trick {number}: {cause}")).because(Cause::MissingCard, number)
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dealt = &self.deck[HELD * self.side() as usize..][..HELD];
        let mut parts = Vec::from_iter(self.score().map(|score| format!("score {score}")));
        parts.push(Hand::of_distinct(dealt).to_string());
        for trick in 0..=self.tricks().len() {
            parts.push(joined(self.part(trick), " "));
        }
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join(if f.alternate() { "\n" } else { " / " }))?;
        if self.played().next().is_none() && self.side() == Side::Against {
            write!(f, " {TO_COME}")
        } else {
            Ok(())
        }
    }
}

as_text!(View);
