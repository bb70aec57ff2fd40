//! A card, and the names that people give it.

use std::fmt;
use std::str::FromStr;

use super::names;
use super::values::{HALVES, KINDS, in_points};
use crate::base::{Result, StateError, as_text};

/// A card. Suits do not matter. Written `F` or `1` to `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// Every card, in the order of a deck's counts: the face, then 1 to 7.
    pub const ALL: [Card; KINDS] =
        [Card(0), Card(1), Card(2), Card(3), Card(4), Card(5), Card(6), Card(7)];

    /// What the card counts: its number, or one half for a face.
    pub fn points(self) -> f64 {
        in_points(self.halves())
    }

    /// Reads cards in the order given, such as `3 F 4`, or as they are printed: `A`, `J`, `Q` and
    /// `K`, the faces' numbers `8` to `12`, or their English, Spanish or Italian names, with or
    /// without a suit.
    ///
    /// # Errors
    ///
    /// A card is mistyped.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        names::cards(text).iter().map(|card| Self::named(card.name)).collect()
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        let card = name.parse().ok().or_else(|| Some(Self::ALL[names::kind(name)?]));
        let expected = "a card (F or 1 to 7; A is 1, and J, Q and K are F)";
        card.ok_or_else(|| StateError::unexpected(name, expected))
    }

    pub(crate) fn kind(self) -> usize {
        usize::from(self.0) % KINDS
    }

    pub(crate) fn halves(self) -> usize {
        HALVES[self.kind()]
    }

    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        // A lookup, because a branch on random cards would be mispredicted.
        static CARDS: [Option<Card>; 256] = {
            let mut cards = [None; 256];
            cards[b'f' as usize] = Some(Card(0));
            let mut kind = 0;
            while kind < KINDS {
                cards[NAMES.as_bytes()[kind] as usize] = Some(Card::ALL[kind]);
                kind += 1;
            }
            cards
        };
        CARDS[usize::from(byte)]
    }
}

const NAMES: &str = "F1234567";

impl FromStr for Card {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        let name = word.trim_start_matches('0').as_bytes();
        let card = if let [byte] = name { Self::from_byte(*byte) } else { None };
        card.ok_or_else(|| StateError::unexpected(word, "a card (F or 1 to 7)"))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&NAMES[self.kind()..=self.kind()])
    }
}

as_text!(Card);
