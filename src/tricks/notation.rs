//! Parses and deserialises cards, hands and positions in a game's own notation.

use std::str::FromStr;

use super::cards::{Card, Variant};
use super::hand::Hand;
use super::position::Position;
use crate::base::text::{joined, words};
use crate::base::{Result, StateError, as_text};

/// They stand for no cards.
pub const VOIDS: [char; 3] = ['-', '–', '—'];

/// How people write a game's cards. It is no part of the stable interface.
pub trait Notation: Variant {
    /// Reads cards in the order given.
    fn read_cards(text: &str) -> Result<Vec<Card<Self>>>;

    /// Reads what a position displays.
    fn read_position(text: &str) -> Result<Position<Self>>;

    /// The flags that give a position to `cardbase advise`.
    fn flags(position: &Position<Self>) -> String;
}

/// Reads the cards of a game in order, also with numbered tricks: `1. 2S-4S 2. 5H-10H`.
pub fn read_play<G: Notation>(text: &str) -> Result<Vec<Card<G>>> {
    G::read_cards(text).or_else(|_| {
        let cards = words(text).map(past_trick_number).flat_map(|word| word.split(VOIDS));
        G::read_cards(&joined(cards, " "))
    })
}

/// The text less a `1.`, `1)` or `1:` at its start.
pub fn past_trick_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', ':']).filter(|_| rest.len() < text.len()).unwrap_or(text)
}

/// The one card that was read from `text`.
pub fn only_card<G: Variant>(cards: &[Card<G>], text: &str) -> Result<Card<G>> {
    match cards {
        [card] => Ok(*card),
        _ => Err(StateError::unexpected(text.trim(), "one card")),
    }
}

impl<G: Notation> FromStr for Card<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        only_card(&G::read_cards(text)?, text)
    }
}

impl<G: Notation> FromStr for Hand<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(G::read_cards(text)?)
    }
}

impl<G: Notation> FromStr for Position<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        G::read_position(text)
    }
}

as_text!(Card, G: Notation);

as_text!(Hand, G: Notation);

as_text!(Position, G: Notation);

/// For serde's `with`: a hand as a list of cards, and not as text.
pub mod as_list {
    use serde::{Deserializer, Serializer};

    use crate::tricks::cards::Card;
    use crate::tricks::hand::Hand;
    use crate::tricks::notation::Notation;

    pub fn serialize<S: Serializer>(hand: &Hand<impl Notation>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(Vec::from_iter(*hand))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, G: Notation>(
        from: D,
    ) -> Result<Hand<G>, D::Error> {
        crate::base::checked(from, |cards: Vec<Card<G>>| Hand::new(cards))
    }
}
