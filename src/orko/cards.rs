//! The colours and cards of Orko.

use std::fmt;
use std::str::FromStr;

use crate::base::text::{named, whole_number};
use crate::base::{Result, Sealed, StateError, as_text, refuse};
use crate::table::Game;
use crate::tricks::Variant;
use crate::tricks::limits::{MOST_RANKS, SUITS};

/// The colour of a card. Displayed as its letter; it parses from that or from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

pub const LETTERS: [u8; SUITS] = *b"RYGB";

impl Colour {
    /// Every colour, in the order `R Y G B`.
    pub const ALL: [Colour; SUITS] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
    /// `B`, by the name that the judge's statement gives it.
    pub const BLACK: Colour = Colour::Blue;

    /// The colour that a word spells, as a letter or a name.
    pub(super) fn spelled(word: &str) -> Option<Self> {
        let names = ["Red", "Yellow", "Green", "Blue", "Black"];
        Self::of_letter(named(word, &names).map_or(word, |name| &name[..1]))
    }

    fn of_letter(letter: &str) -> Option<Self> {
        let is_it = |known: &u8| letter.as_bytes().eq_ignore_ascii_case(&[*known]);
        LETTERS.iter().position(is_it).map(|colour| Self::ALL[colour])
    }
}

impl FromStr for Colour {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        Self::spelled(word).ok_or_else(|| StateError::unexpected(word, "a colour (R, Y, G or B)"))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(LETTERS[*self as usize]).fmt(f)
    }
}

as_text!(Colour);

/// Stands for Orko in generic code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orko;

impl Sealed for Orko {}

impl Variant for Orko {
    const GAME: Game = Game::Orko;
    const HAS_TRUMPS: bool = false;
    const LISTS_HIGHEST_FIRST: bool = false;
    const DEFAULT_ENDGAME: u8 = 12;
    const SUITS: [Colour; SUITS] = Colour::ALL;
    type Suit = Colour;

    fn suit_number(colour: Colour) -> usize {
        colour as usize
    }

    fn card_name(card: Card) -> String {
        format!("{}{}", card.suit, card.value)
    }
}

/// A card, with a value from 1 to 13. Written `R10`.
pub type Card = crate::tricks::Card<Orko>;

/// A set of cards. Written `G1 G3 B2`; it parses from all that
/// [`Ranks::read_hand`](super::Ranks::read_hand) reads.
pub type Hand = crate::tricks::Hand<Orko>;

impl Card {
    /// The card of this colour and value.
    ///
    /// # Errors
    ///
    /// The value is not from 1 to 13.
    pub fn new(colour: Colour, value: u8) -> Result<Self> {
        let card = Self { suit: colour, value };
        if (1..=MOST_RANKS as u8).contains(&value) {
            return Ok(card);
        }
        refuse(format!(
            "\"{card}\" is not in the deck: 1 is the lowest value, and 13 the highest of any deck"
        ))
    }

    /// Its colour.
    pub fn colour(self) -> Colour {
        self.suit
    }

    /// Its value, from 1.
    pub fn value(self) -> u8 {
        self.value
    }

    /// The card that a word spells, whether or not any deck has it.
    pub(super) fn spelled(word: &str) -> Option<Self> {
        let (letter, digits) = word.split_at_checked(1)?;
        Some(Self {
            suit: Colour::of_letter(letter)?,
            value: whole_number(digits)?.try_into().ok()?,
        })
    }
}

impl Hand {
    /// Its cards of one colour.
    #[must_use]
    pub fn of_colour(self, colour: Colour) -> Self {
        self.of_suit(colour)
    }
}
