//! A view as text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::state::HELD;
use super::view::{Due, View};
use crate::base::error::StateError;
use crate::base::serial::parsed;
use crate::base::text::words::words;
use crate::tricks::Side;
use crate::tricks::notation::{past_trick_number, read_play};
use crate::whist::cards::{Card, Hand};

/// Stands for the opponent's first lead until he has made it.
const TO_COME: char = '?';

impl FromStr for View {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let mut parts = text.split(['/', '\n']).filter(|part| words(part).next().is_some());
        let hand = parts.next().unwrap_or("").parse::<Hand>().map_err(|it| it.at("the hand"))?;
        if hand.len() != HELD {
            let message = format!("the hand that was dealt has {HELD} cards, not {}", hand.len());
            return Err(StateError::impossible(message));
        }
        let mut view = None;
        for (number, part) in (1..).zip(parts) {
            view = Some(with_trick(view, hand, number, part)?);
        }
        let view =
            view.ok_or_else(|| StateError::ends_early("the hand", "\"/\" and the face-up card"))?;
        if view.due() == Due::Drawn { Err(unfinished(&view)) } else { Ok(view) }
    }
}

fn with_trick(
    view: Option<View>,
    hand: Hand,
    number: usize,
    part: &str,
) -> Result<View, StateError> {
    let placed = |error: StateError| error.at(format_args!("trick {number}"));
    let (part, waits) =
        part.trim().strip_suffix(TO_COME).map_or((part.trim(), false), |rest| (rest, true));
    let cards = read_trick(number, part).map_err(placed)?;
    let (mut view, rest) = match (view, &cards[..]) {
        (_, []) => return Err(placed(StateError::ends_early(part, "its cards"))),
        (Some(view), _) if view.due() == Due::Drawn || view.tricks().len() + 1 < number => {
            return Err(unfinished(&view));
        }
        (Some(view), all) => (view, all),
        (None, [up, rest @ ..]) => {
            let leads = rest.first().map_or(!waits, |&lead| hand.contains(lead));
            let side = if leads { Side::Hand } else { Side::Against };
            (View::new(side, hand, *up).map_err(placed)?, rest)
        }
    };
    for &card in rest {
        if view.tricks().len() == number && view.due() != Due::Drawn {
            let why = if view.drawn(number - 1).is_none() && number <= HELD {
                ": you won it, and so drew none"
            } else {
                ""
            };
            return Err(placed(StateError::impossible(format!(
                "\"{card}\" is a card too many{why}"
            ))));
        }
        view.see(card).map_err(placed)?;
    }
    Ok(view)
}

/// The cards of a trick, which may start with its own number, as in `3.` or `Trick 3:`.
fn read_trick(number: usize, part: &str) -> Result<Vec<Card>, StateError> {
    let named = part.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("trick"));
    let part = named.map_or(part, |(_, rest)| rest.trim_start());
    let cards = past_trick_number(part);
    let label = part[..part.len() - cards.len()].trim_end_matches(['.', ')', ':']);
    if label.is_empty() || label.parse() == Ok(number) {
        return read_play(cards);
    }
    Err(StateError::unexpected(label, format_args!("the number {number}")))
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
        let (played, mut parts) =
            (Vec::from_iter(self.played()), vec![Hand::of_distinct(dealt).to_string()]);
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
