//! A set of cards.

use std::fmt;
use std::marker::PhantomData;

use super::cards::{Card, Variant};
use super::limits::{MOST_RANKS, SUITS, each_suit};
use crate::base::text::joined;
use crate::base::{Cause, Result, StateError};

/// Each suit has this many bits, with the value 1 in the lowest.
///
/// ```text
/// bit 0        16       32       48
///     │ R1…R13 │ Y1…Y13 │ G1…G13 │ B1…B13 │
/// ```
pub const SUIT_BITS: usize = 16;

/// A set of cards. It is written as its cards with spaces between them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand<G: Variant>(pub(crate) u64, PhantomData<G>);

impl<G: Variant> Hand<G> {
    /// The hand of these cards.
    ///
    /// # Errors
    ///
    /// A card is given twice.
    pub fn new(cards: impl IntoIterator<Item = Card<G>>) -> Result<Self> {
        cards.into_iter().try_fold(Self::default(), Self::with_new)
    }

    /// The hand that has a card for each bit `16 × suit + rank`. The suits are in the order
    /// `S H D C` or `R Y G B`, and the lowest rank is 0.
    ///
    /// ```
    /// let hand = cardbase::whist::Hand::from_bits(1 << 12 | 1 << 16)?;
    /// assert_eq!((hand.to_string(), hand.bits()), ("AS 2H".into(), 0x1_1000));
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A bit is set for a rank above 12.
    #[inline]
    pub fn from_bits(bits: u64) -> Result<Self> {
        match bits & !Self::deck(MOST_RANKS as u8).0 {
            0 => Ok(Self::of_bits(bits)),
            stray => Err(no_card(stray.trailing_zeros())),
        }
    }

    /// Its cards as [`Self::from_bits`] takes them.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Its cards, by suit and then by rising value.
    pub fn cards(self) -> Cards<G> {
        Cards(self)
    }

    /// Its cards in the order in which the game writes them.
    pub fn listed(self) -> Vec<Card<G>> {
        let mut cards = Vec::from_iter(self);
        if G::LISTS_HIGHEST_FIRST {
            cards.chunk_by_mut(|a, b| a.suit == b.suit).for_each(<[_]>::reverse);
        }
        cards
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
    pub fn contains(self, card: Card<G>) -> bool {
        self.0 & bit(card) != 0
    }

    /// Its cards of one suit.
    #[must_use]
    pub fn of_suit(self, suit: G::Suit) -> Self {
        Self::of_bits(self.0 & 0xFFFF << (SUIT_BITS * G::suit_number(suit)))
    }

    pub(crate) fn of_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// The hand with this card too, whether or not it had it.
    #[must_use]
    pub fn with(self, card: Card<G>) -> Self {
        Self::of_bits(self.0 | bit(card))
    }

    /// The hand less this card, whether or not it had it.
    #[must_use]
    pub fn without(self, card: Card<G>) -> Self {
        Self::of_bits(self.0 & !bit(card))
    }

    pub(crate) fn less(self, cards: Self) -> Self {
        Self::of_bits(self.0 & !cards.0)
    }

    pub(crate) fn with_new(self, card: Card<G>) -> Result<Self> {
        if self.contains(card) {
            return Err(StateError::impossible(format!(
                "\"{card}\" is given twice; a deck has each card once"
            ))
            .because(Cause::Twice, card));
        }
        Ok(self.with(card))
    }

    pub(crate) fn of_distinct(cards: &[Card<G>]) -> Self {
        cards.iter().copied().collect()
    }

    /// All cards with the values from 1 to `ranks`.
    pub(crate) fn deck(ranks: u8) -> Self {
        Self::from_suits([(1 << ranks) - 1; SUITS])
    }

    pub(crate) fn from_suits(values: [u16; SUITS]) -> Self {
        Self::of_bits(values.iter().rfold(0, |bits, &suit| bits << SUIT_BITS | u64::from(suit)))
    }

    /// A bit for each value held, in each suit.
    pub(crate) fn suits(self) -> [u16; SUITS] {
        each_suit(|suit| (self.0 >> (SUIT_BITS * suit)) as u16)
    }
}

const _: () = assert!(MOST_RANKS < SUIT_BITS && SUITS * SUIT_BITS <= 64);

#[cold]
fn no_card(bit: u32) -> StateError {
    StateError::impossible(format!("bit {bit} is no card: a suit has the lowest 13 of its 16 bits"))
}

fn bit<G: Variant>(card: Card<G>) -> u64 {
    1 << (SUIT_BITS * G::suit_number(card.suit) + usize::from(card.value) - 1)
}

/// The cards of a [`Hand`], by suit and then by rising value.
#[derive(Clone, Debug)]
pub struct Cards<G: Variant>(Hand<G>);

impl<G: Variant> Iterator for Cards<G> {
    type Item = Card<G>;

    fn next(&mut self) -> Option<Card<G>> {
        let at = self.0.0.trailing_zeros() as usize;
        let suit = *G::SUITS.get(at / SUIT_BITS)?;
        self.0.0 &= self.0.0 - 1;
        Some(Card { suit, value: (at % SUIT_BITS) as u8 + 1 })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<G: Variant> ExactSizeIterator for Cards<G> {}

impl<G: Variant> IntoIterator for Hand<G> {
    type Item = Card<G>;
    type IntoIter = Cards<G>;

    fn into_iter(self) -> Cards<G> {
        self.cards()
    }
}

/// A card that comes twice counts once.
impl<G: Variant> FromIterator<Card<G>> for Hand<G> {
    fn from_iter<I: IntoIterator<Item = Card<G>>>(cards: I) -> Self {
        Self::of_bits(cards.into_iter().fold(0, |bits, card| bits | bit(card)))
    }
}

impl<G: Variant> fmt::Display for Hand<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&joined(self.listed(), " "))
    }
}

impl<G: Variant> fmt::Debug for Hand<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
