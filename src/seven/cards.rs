//! The cards and hands of Seven and a half.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

pub use super::points::{HALVES, KINDS, LIMIT};
use crate::base::error::StateError;
use crate::base::serial::Text;
use crate::base::text::words::{named, words};

/// A card. Suits do not matter. Written `F` or `1` to `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Card(u8);

impl Card {
    /// Every card, in the order of a deck's counts: the face, then 1 to 7.
    pub const ALL: [Card; KINDS] =
        [Card(0), Card(1), Card(2), Card(3), Card(4), Card(5), Card(6), Card(7)];

    /// What the card counts: its number, or one half for a face.
    pub fn points(self) -> f64 {
        self.halves() as f64 / 2.0
    }

    /// Reads cards in the order given, such as `3 F 4`, or as they are printed: `A`, `J`, `Q` and
    /// `K`, the faces' numbers `8` to `12`, or their Spanish or Italian names.
    ///
    /// # Errors
    ///
    /// A card is mistyped.
    pub fn read_all(text: &str) -> Result<Vec<Self>, StateError> {
        let read = |word: &str| {
            let printed = [(&FACES[..], Card(0)), (&ACES[..], Card(1))];
            let card =
                printed.into_iter().find_map(|(names, card)| named(word, names).and(Some(card)));
            card.or_else(|| word.parse().ok()).ok_or_else(|| {
                StateError::unexpected(word, "a card (F or 1 to 7; A is 1, and J, Q and K are F)")
            })
        };
        words(text).map(read).collect()
    }

    pub(super) fn kind(self) -> usize {
        usize::from(self.0) % KINDS
    }

    pub(super) fn halves(self) -> usize {
        HALVES[self.kind()]
    }

    pub(super) fn from_byte(byte: u8) -> Option<Self> {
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
const ACES: [&str; 3] = ["A", "as", "asso"];
const FACES: [&str; 15] = [
    "J", "Q", "K", "8", "9", "10", "11", "12", "sota", "caballo", "rey", "fante", "cavallo",
    "donna", "re",
];

impl FromStr for Card {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self, StateError> {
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

/// The player's cards: at least one, and not bust. Written `F 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Hand(pub(super) [u8; KINDS]);

impl Hand {
    /// The hand of these cards.
    ///
    /// # Errors
    ///
    /// There is no card, or the total is above 7½.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self, StateError> {
        let cards: Vec<Card> = cards.into_iter().collect();
        match cards.iter().map(|card| card.halves()).sum() {
            0 => Err(StateError::impossible("the hand is empty; it needs at least one card")),
            1..=LIMIT => Ok(Self(
                Card::ALL.map(|kind| cards.iter().filter(|&&card| card == kind).count() as u8),
            )),
            halves => Err(StateError::impossible(format!(
                "the hand is bust: its total of {} is above 7.5",
                halves as f64 / 2.0
            ))),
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
        self.halves() as f64 / 2.0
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

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::new(Card::read_all(text)?)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.cards().map(|card| card.to_string()).collect::<Vec<_>>().join(" "))
    }
}
