//! The hands of Seven and a half.

use std::fmt;
use std::str::FromStr;

use crate::base::text::joined;
use crate::base::{Result, StateError, as_text, refuse};
pub use crate::points::card::Card;
use crate::points::values::in_points;
pub use crate::points::values::{HALVES, KINDS, LIMIT};

/// The player's cards: at least one, and not bust. Written `F 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand(pub(super) [u8; KINDS]);

impl Hand {
    /// The hand of these cards.
    ///
    /// # Errors
    ///
    /// There is no card, or the total is above 7½.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self> {
        let cards: Vec<Card> = cards.into_iter().collect();
        match cards.iter().map(|card| card.halves()).sum() {
            0 => refuse("the hand is empty; it needs at least one card"),
            1..=LIMIT => Ok(Self(
                Card::ALL.map(|kind| cards.iter().filter(|&&card| card == kind).count() as u8),
            )),
            halves => {
                refuse(format!("the hand is bust: its total of {} is above 7.5", in_points(halves)))
            }
        }
    }

    /// Its cards: the faces, and then by rising number.
    pub fn cards(self) -> std::vec::IntoIter<Card> {
        let copies = |card: Card| std::iter::repeat_n(card, self.0[card.kind()].into());
        Card::ALL.into_iter().flat_map(copies).collect::<Vec<_>>().into_iter()
    }

    /// The hand with one card more, or `None` if that busts it.
    pub fn with(mut self, card: Card) -> Option<Self> {
        self.0[card.kind()] += 1;
        (self.halves() <= LIMIT).then_some(self)
    }

    /// The total, from 0.5 to 7.5.
    pub fn total(&self) -> f64 {
        in_points(self.halves())
    }

    pub(super) fn halves(&self) -> usize {
        self.0.into_iter().zip(HALVES).map(|(held, halves)| usize::from(held) * halves).sum()
    }
}

impl From<Card> for Hand {
    fn from(only: Card) -> Self {
        Self(Card::ALL.map(|card| (card == only).into()))
    }
}

impl IntoIterator for Hand {
    type Item = Card;
    type IntoIter = std::vec::IntoIter<Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.cards()
    }
}

impl FromStr for Hand {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(Card::read_all(text)?)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&joined(self.cards(), " "))
    }
}

as_text!(Hand);
