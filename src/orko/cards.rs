//! The cards, hands and decks of Orko.

use std::fmt;
use std::str::FromStr;

use super::canonical::pattern::{COLOURS, JUDGE_RANKS, MOST_RANKS};
use crate::error::StateError;
use crate::text::words::{whole_number, words};

/// The colour of a card. Displayed as its letter.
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

pub const LETTERS: [u8; COLOURS] = *b"RYGB";

impl Colour {
    /// Every colour, in the order `R Y G B`.
    pub const ALL: [Colour; COLOURS] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(LETTERS[*self as usize]).fmt(f)
    }
}

/// A card, with a value from 1 to 13. Written `R10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    colour: Colour,
    value: u8,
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
        if (1..=ranks.0).contains(&self.value) {
            return Ok(self);
        }
        let message = format!("\"{self}\" is not in the deck, whose values are 1 to {}", ranks.0);
        Err(StateError::beyond_deck(message, ranks < Ranks::MOST))
    }

    /// The card that a word spells, whether or not any deck has it.
    pub(super) fn spelled(word: &str) -> Option<Self> {
        let (letter, digits) = word.split_at_checked(1)?;
        let colour =
            LETTERS.iter().position(|known| letter.as_bytes().eq_ignore_ascii_case(&[*known]))?;
        Some(Self { colour: Colour::ALL[colour], value: whole_number(digits)?.try_into().ok()? })
    }

    pub(super) fn read(word: &str, ranks: Ranks) -> Result<Self, StateError> {
        let card = Self::spelled(word).filter(|card| card.value > 0);
        let unknown = || {
            let expected = format!("a card (R, Y, G or B, then a value from 1 to {})", ranks.0);
            StateError::unexpected(word, expected)
        };
        card.ok_or_else(unknown)?.within(ranks)
    }

    fn bit(self) -> u64 {
        1 << (Hand::COLOUR_BITS * self.colour as usize + usize::from(self.value) - 1)
    }
}

impl FromStr for Card {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self, StateError> {
        Self::read(word, Ranks::MOST)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", self.colour, self.value))
    }
}

/// A set of cards. Written `G1 G3 B2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| {
            let at = rest.trailing_zeros() as usize;
            Card {
                colour: Colour::ALL[at / Self::COLOUR_BITS],
                value: (at % Self::COLOUR_BITS) as u8 + 1,
            }
        })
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
        self.0 & card.bit() != 0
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
        Ok(Self(self.0 | card.bit()))
    }

    pub(super) fn of_distinct(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }

    pub(super) fn without(self, card: Card) -> Self {
        Self(self.0 & !card.bit())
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

/// A card that comes twice counts once.
impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | card.bit()))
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

/// The size of a deck: each colour has the values from 1 to this number, at most 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Reads a hand of this deck's cards, such as `G1 G3 B2`.
    ///
    /// # Errors
    ///
    /// A card is mistyped, given twice, or not in this deck.
    pub fn read_hand(self, text: &str) -> Result<Hand, StateError> {
        words(text).try_fold(Hand::default(), |hand, word| hand.with(Card::read(word, self)?))
    }

    /// Reads one of this deck's cards.
    ///
    /// # Errors
    ///
    /// The card is mistyped or not in this deck.
    pub fn read_card(self, text: &str) -> Result<Card, StateError> {
        Card::read(text.trim(), self)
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
