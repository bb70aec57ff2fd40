//! The colours and cards of Orko.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::canonical::pattern::COLOURS;
use super::ranks::Ranks;
use crate::error::StateError;
use crate::serial::Text;
use crate::text::words::{named, whole_number};

/// The colour of a card. Displayed as its letter; it parses from that or from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "Text")]
pub enum Colour {
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `G`
    Green,
    /// `B`
    Blue,
}

pub const LETTERS: [u8; COLOURS] = *b"RYGB";

impl Colour {
    /// Every colour, in the order `R Y G B`.
    pub const ALL: [Colour; COLOURS] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
    /// `B`, by the name that the judge's statement gives it.
    pub const BLACK: Colour = Colour::Blue;

    /// The colour that a word spells, as a letter or a name.
    pub(super) fn spelled(word: &str) -> Option<Self> {
        let names = ["Red", "Yellow", "Green", "Blue", "Black"];
        let initial = named(word, &names).map_or(word, |name| &name[..1]);
        Self::of_letter(initial)
    }

    fn of_letter(letter: &str) -> Option<Self> {
        let is_it = |known: &u8| letter.as_bytes().eq_ignore_ascii_case(&[*known]);
        LETTERS.iter().position(is_it).map(|colour| Self::ALL[colour])
    }
}

impl FromStr for Colour {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self, StateError> {
        Self::spelled(word).ok_or_else(|| StateError::unexpected(word, "a colour (R, Y, G or B)"))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(LETTERS[*self as usize]).fmt(f)
    }
}

/// A card, with a value from 1 to 13. Written `R10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Card {
    pub(super) colour: Colour,
    pub(super) value: u8,
}

impl Card {
    /// The card of this colour and value.
    ///
    /// # Errors
    ///
    /// The value is not from 1 to 13.
    pub fn new(colour: Colour, value: u8) -> Result<Self, StateError> {
        Self { colour, value }.within(Ranks::MOST)
    }

    /// Its colour.
    pub fn colour(self) -> Colour {
        self.colour
    }

    /// Its value, from 1.
    pub fn value(self) -> u8 {
        self.value
    }

    /// Whether it takes the trick when played in reply to `led`.
    pub(super) fn beats(self, led: Card) -> bool {
        self.colour == led.colour && self.value > led.value
    }

    pub(super) fn within(self, ranks: Ranks) -> Result<Self, StateError> {
        if (1..=ranks.get()).contains(&self.value) {
            return Ok(self);
        }
        let message =
            format!("\"{self}\" is not in the deck, whose values are 1 to {}", ranks.get());
        Err(StateError::beyond_deck(message, ranks < Ranks::MOST))
    }

    /// The card that a word spells, whether or not any deck has it.
    pub(super) fn spelled(word: &str) -> Option<Self> {
        let (letter, digits) = word.split_at_checked(1)?;
        Some(Self {
            colour: Colour::of_letter(letter)?,
            value: whole_number(digits)?.try_into().ok()?,
        })
    }

    /// Reads a card as the judge writes it.
    pub(super) fn read(word: &str, ranks: Ranks) -> Result<Self, StateError> {
        let card = Self::spelled(word).filter(|card| card.value > 0);
        let unknown = || {
            let expected = format!("a card (R, Y, G or B, then a value from 1 to {})", ranks.get());
            StateError::unexpected(word, expected)
        };
        card.ok_or_else(unknown)?.within(ranks)
    }
}

impl FromStr for Card {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self, StateError> {
        Ranks::MOST.read_card(word)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", self.colour, self.value))
    }
}
