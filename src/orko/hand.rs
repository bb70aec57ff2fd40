//! A set of Orko's cards.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::canonical::pattern::{COLOURS, MOST_RANKS};
use super::cards::{Card, Colour};
use super::ranks::Ranks;
use crate::error::StateError;
use crate::serial::Text;

/// A set of cards. Written `G1 G3 B2`; it parses from all that [`Ranks::read_hand`] reads.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Hand(pub(super) u64);

impl Hand {
    /// Each colour has this many bits, with the value 1 in the lowest.
    ///
    /// ```text
    /// bit 0        16       32       48
    ///     │ R1…R13 │ Y1…Y13 │ G1…G13 │ B1…B13 │
    /// ```
    pub(super) const COLOUR_BITS: usize = 16;

    /// The hand of these cards.
    ///
    /// # Errors
    ///
    /// A card is given twice.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self, StateError> {
        cards.into_iter().try_fold(Self::default(), Self::with)
    }

    /// Its cards, by colour and then by rising value.
    pub fn cards(self) -> Cards {
        Cards(self)
    }

    /// The number of cards.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no cards.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this card.
    pub fn contains(self, card: Card) -> bool {
        self.0 & bit(card) != 0
    }

    /// Its cards of one colour.
    #[must_use]
    pub fn of_colour(self, colour: Colour) -> Self {
        Self(self.0 & 0xFFFF << (Self::COLOUR_BITS * colour as usize))
    }

    pub(super) fn with(self, card: Card) -> Result<Self, StateError> {
        if self.contains(card) {
            return Err(StateError::impossible(format!(
                "\"{card}\" is given twice; a deck has each card once"
            )));
        }
        Ok(Self(self.0 | bit(card)))
    }

    pub(super) fn of_distinct(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }

    pub(super) fn without(self, card: Card) -> Self {
        Self(self.0 & !bit(card))
    }

    pub(super) fn from_colours(values: [u16; COLOURS]) -> Self {
        Self(values.iter().rfold(0, |bits, &colour| bits << Self::COLOUR_BITS | u64::from(colour)))
    }

    /// A bit for each value held, in each colour.
    pub(super) fn colours(self) -> [u16; COLOURS] {
        std::array::from_fn(|colour| (self.0 >> (Self::COLOUR_BITS * colour)) as u16)
    }
}

const _: () = assert!(MOST_RANKS < Hand::COLOUR_BITS && COLOURS * Hand::COLOUR_BITS <= 64);

fn bit(card: Card) -> u64 {
    1 << (Hand::COLOUR_BITS * card.colour() as usize + usize::from(card.value()) - 1)
}

/// The cards of a [`Hand`], by colour and then by rising value.
#[derive(Clone, Debug)]
pub struct Cards(Hand);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let at = self.0.0.trailing_zeros() as usize;
        let colour = *Colour::ALL.get(at / Hand::COLOUR_BITS)?;
        self.0.0 &= self.0.0 - 1;
        Some(Card { colour, value: (at % Hand::COLOUR_BITS) as u8 + 1 })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cards {}

impl IntoIterator for Hand {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.cards()
    }
}

/// A card that comes twice counts once.
impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | bit(card)))
    }
}

impl FromStr for Hand {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Ranks::MOST.read_hand(text)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.cards().map(|card| card.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
