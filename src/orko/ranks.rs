//! The decks of Orko.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::cards::{Card, Hand};
use crate::base::text::whole_number;
use crate::base::{Cause, Result, StateError, checked, refuse};
use crate::tricks::limits::{JUDGE_RANKS, MOST_RANKS};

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
    pub fn new(values: u8) -> Result<Self> {
        if (1..=Self::MOST.0).contains(&values) {
            return Ok(Self(values));
        }
        refuse(format!("a colour has 1 to 13 values, not {values}"))
    }

    /// The number of values in a colour.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The whole deck.
    pub fn cards(self) -> Hand {
        Hand::deck(self.0)
    }

    /// The deck's cards that are not in `hand`.
    pub(super) fn rest(self, hand: Hand) -> Hand {
        Hand::of_bits(self.cards().0 & !hand.0)
    }

    /// The card, if this deck has it.
    pub(super) fn check(self, card: Card) -> Result<Card> {
        if Card::new(card.suit, card.value)?.value <= self.0 {
            return Ok(card);
        }
        let message = format!("\"{card}\" is not in the deck, whose values are 1 to {self}");
        Err(StateError::impossible(message).because(Cause::BeyondDeck, card))
    }

    /// Reads a card as the judge writes it.
    pub(super) fn read_judges_card(self, word: &str) -> Result<Card> {
        let expected = || format!("a card (R, Y, G or B, then a value from 1 to {self})");
        let card = Card::spelled(word).filter(|card| card.value > 0);
        let unknown = || StateError::unexpected(word, expected()).because(Cause::UnknownCard, word);
        self.check(card.ok_or_else(unknown)?)
    }

    /// The cards in a hand of a fresh deal.
    pub(super) fn hand_size(self) -> usize {
        2 * usize::from(self.0)
    }
}

impl FromStr for Ranks {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let values = whole_number(text.trim()).and_then(|values| values.try_into().ok());
        Self::new(values.ok_or_else(|| StateError::unexpected(text, "a number from 1 to 13"))?)
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Ranks {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        checked(source, Self::new)
    }
}
