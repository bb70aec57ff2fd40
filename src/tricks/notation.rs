//! Parses and deserialises cards, hands and positions in a game's own notation.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::cards::{Card, Variant};
use super::hand::Hand;
use super::position::Position;
use crate::base::error::StateError;
use crate::base::serial::parsed;

/// They stand for no cards.
pub const VOIDS: [char; 3] = ['-', '–', '—'];

/// How people write a game's cards. It is no part of the stable interface.
pub trait Notation: Variant {
    /// Reads cards in the order given.
    fn read_cards(text: &str) -> Result<Vec<Card<Self>>, StateError>;

    /// Reads what a position displays.
    fn read_position(text: &str) -> Result<Position<Self>, StateError>;

    /// The flags that give a position to `cardbase advise`.
    fn flags(position: &Position<Self>) -> String;
}

/// The one card that was read from `text`.
pub fn only_card<G: Variant>(cards: &[Card<G>], text: &str) -> Result<Card<G>, StateError> {
    match cards {
        [card] => Ok(*card),
        _ => Err(StateError::unexpected(text.trim(), "one card")),
    }
}

impl<G: Notation> FromStr for Card<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        only_card(&G::read_cards(text)?, text)
    }
}

impl<G: Notation> FromStr for Hand<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::new(G::read_cards(text)?)
    }
}

impl<G: Notation> FromStr for Position<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        G::read_position(text)
    }
}

impl<'de, G: Notation> Deserialize<'de> for Card<G> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}

impl<'de, G: Notation> Deserialize<'de> for Hand<G> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}

impl<'de, G: Notation> Deserialize<'de> for Position<G> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}
