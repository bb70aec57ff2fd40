//! A card of any trick game, and what sets one such game apart from another.

use std::fmt::{self, Debug};
use std::hash::Hash;

use super::limits::SUITS;
use crate::base::Sealed;
use crate::table::Game;

/// One trick game. It is no part of the stable interface, and only cardbase can implement it.
pub trait Variant: Sealed + Copy + Debug + Default + Ord + Hash + Send + Sync + 'static {
    /// Its name.
    const GAME: Game;
    /// Whether a position may have a trump suit. If so, its own table has just those that do.
    const HAS_TRUMPS: bool;
    /// Whether a suit's cards are written from the highest down.
    const LISTS_HIGHEST_FIRST: bool;
    /// The endgame of its embedded table.
    const DEFAULT_ENDGAME: u8;
    /// Its suits, in order.
    const SUITS: [Self::Suit; SUITS];
    /// One of them.
    type Suit: Copy + Debug + fmt::Display + Ord + Hash + Send + Sync;

    /// The place of a suit in [`Self::SUITS`].
    fn suit_number(suit: Self::Suit) -> usize;

    /// How a card is written.
    fn card_name(card: Card<Self>) -> String;
}

/// A card of the game `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card<G: Variant> {
    pub(crate) suit: G::Suit,
    /// From 1 for the lowest of a suit.
    pub(crate) value: u8,
}

impl<G: Variant> Card<G> {
    /// Its suit, which Orko calls its colour.
    pub fn suit(self) -> G::Suit {
        self.suit
    }

    /// Whether it takes the trick when played in reply to `led`.
    pub fn beats(self, led: Self, trump: Option<G::Suit>) -> bool {
        if self.suit == led.suit { self.value > led.value } else { Some(self.suit) == trump }
    }
}

impl<G: Variant> fmt::Display for Card<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&G::card_name(*self))
    }
}
