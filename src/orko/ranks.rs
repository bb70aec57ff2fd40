//! The decks of Orko.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::canonical::pattern::{COLOURS, JUDGE_RANKS, MOST_RANKS};
use super::hand::Hand;
use crate::error::StateError;
use crate::text::words::whole_number;

/// The size of a deck: each colour has the values from 1 to this number, at most 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Ranks(u8);

impl Ranks {
    /// The judge's deck of 20 cards.
    pub const JUDGE: Ranks = Ranks(JUDGE_RANKS as u8);
    /// The deck of 52 cards.
    pub const MOST: Ranks = Ranks(MOST_RANKS as u8);

    /// The deck with this many values in each colour.
    ///
    /// # Errors
    ///
    /// The number is not from 1 to 13.
    pub fn new(values: u8) -> Result<Self, StateError> {
        if (1..=Self::MOST.0).contains(&values) {
            return Ok(Self(values));
        }
        Err(StateError::impossible(format!("a colour has 1 to 13 values, not {values}")))
    }

    /// The number of values in a colour.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The whole deck.
    pub fn cards(self) -> Hand {
        self.rest(Hand::default())
    }

    /// The deck's cards that are not in `hand`.
    pub(super) fn rest(self, hand: Hand) -> Hand {
        Hand(Hand::from_colours([(1 << self.0) - 1; COLOURS]).0 & !hand.0)
    }

    /// The cards in a hand of a fresh deal.
    pub(super) fn hand_size(self) -> usize {
        2 * usize::from(self.0)
    }
}

impl FromStr for Ranks {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let values = whole_number(text.trim()).and_then(|values| values.try_into().ok());
        Self::new(values.ok_or_else(|| StateError::unexpected(text, "a number from 1 to 13"))?)
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
