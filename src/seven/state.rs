//! The deck that is left, and the case that the judge asks about.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cards::{Card, Hand, KINDS};
use crate::base::text::{whole_number, words};
use crate::base::{Random, Result, StateError, refuse};
use crate::points::values::FULL_DECK;

/// The cards left to draw. Written as eight counts: faces, then 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Deck(pub(super) [u32; KINDS]);

impl Deck {
    /// The 40-card deck.
    pub const FULL: Deck = Deck(FULL_DECK);
    pub(super) const MOST_OF_A_KIND: u32 = 1_000_000_000;

    /// The deck with these counts: faces, then 1 to 7.
    ///
    /// # Errors
    ///
    /// A count is above 1,000,000,000.
    pub fn new(counts: [u32; KINDS]) -> Result<Self> {
        match counts.into_iter().find(|&count| count > Self::MOST_OF_A_KIND) {
            Some(count) => refuse(format!("{count} is not {A_COUNT}")),
            None => Ok(Self(counts)),
        }
    }

    /// The counts: faces, then 1 to 7.
    pub fn counts(&self) -> [u32; KINDS] {
        self.0
    }

    /// The number of cards.
    pub fn size(&self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }

    /// What is left once `hand` has been drawn from this deck.
    ///
    /// # Errors
    ///
    /// The hand has more of a card than the deck.
    pub fn without(mut self, hand: &Hand) -> Result<Self> {
        for (card, (left, held)) in Card::ALL.iter().zip(self.0.iter_mut().zip(hand.0)) {
            *left = left.checked_sub(held.into()).ok_or_else(|| {
                StateError::impossible(format!(
                    "the hand has {held} cards \"{card}\", and the deck only {left}"
                ))
            })?;
        }
        Ok(self)
    }

    /// Takes out one given card.
    ///
    /// # Errors
    ///
    /// None of its kind is left.
    pub fn take(&mut self, card: Card) -> Result {
        let absent = || StateError::impossible(format!("the deck has no \"{card}\" left"));
        self.0[card.kind()] = self.0[card.kind()].checked_sub(1).ok_or_else(absent)?;
        Ok(())
    }

    /// Takes out a random card, or gives `None` if the deck is empty.
    pub fn draw(&mut self, random: &mut Random) -> Option<Card> {
        let (place, mut passed) = (random.below(self.size()), 0);
        let card = Card::ALL.into_iter().find(|card| {
            passed += u64::from(self.0[card.kind()]);
            place < passed
        })?;
        self.take(card).ok().map(|()| card)
    }

    /// The chance that this card comes next, and the deck after it. `None` if it cannot come.
    pub(super) fn after(mut self, card: Card) -> Option<(f64, Self)> {
        let chance = f64::from(self.0[card.kind()]) / self.size() as f64;
        self.0[card.kind()] = self.0[card.kind()].checked_sub(1)?;
        Some((chance, self))
    }

    pub(super) fn require_first_card(&self) -> Result {
        match self.size() {
            0 => refuse("the deck is empty, so there is no first card"),
            _ => Ok(()),
        }
    }

    /// Reads eight counts that come after the word `previous`.
    fn read<'a>(mut previous: &'a str, words: &mut impl Iterator<Item = &'a str>) -> Result<Self> {
        let mut counts = [0; KINDS];
        for count in &mut counts {
            previous = words.next().ok_or_else(|| StateError::ends_early(previous, COUNTS))?;
            *count = whole_number(previous)
                .filter(|&number| number <= Self::MOST_OF_A_KIND.into())
                .ok_or_else(|| StateError::unexpected(previous, A_COUNT))?
                as u32;
        }
        Ok(Self(counts))
    }
}

const A_COUNT: &str = "a count from 0 to 1000000000";
const COUNTS: &str = "eight counts (faces, then 1 to 7)";

fn expect_end(next: Option<&str>) -> Result {
    next.map_or(Ok(()), |word| Err(StateError::unexpected(word, "nothing after eight counts")))
}

impl FromStr for Deck {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = words(text);
        let deck = Self::read("", &mut words)?;
        expect_end(words.next()).map(|()| deck)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|count| write!(f, " {count}"))
    }
}

/// What the judge asks about. Written `7 12 4 4 4 4 4 4 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Case {
    /// The player's first card.
    pub first: Card,
    /// The cards left after it.
    pub deck: Deck,
}

impl Case {
    /// Reads the case that starts with the word `first`.
    pub(super) fn read<'a>(
        first: &'a str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        Ok(Self { first: first.parse()?, deck: Deck::read(first, rest)? })
    }
}

impl FromStr for Case {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = words(text);
        let case = Self::read(words.next().unwrap_or(""), &mut words)?;
        expect_end(words.next()).map(|()| case)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.first, self.deck)
    }
}

/// Reads `HAND [/ DECK]`: the player's cards, and the deck that is left to draw. By default that
/// is the full one less the hand.
///
/// # Errors
///
/// Either part is mistyped or impossible.
pub fn read_position(text: &str) -> Result<(Hand, Deck)> {
    let (hand, deck) = text.split_once('/').unwrap_or((text, ""));
    let hand = hand.parse()?;
    Ok((
        hand,
        if words(deck).next().is_some() { deck.parse()? } else { Deck::FULL.without(&hand)? },
    ))
}

impl<'de> Deserialize<'de> for Deck {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        crate::base::checked(source, Self::new)
    }
}
