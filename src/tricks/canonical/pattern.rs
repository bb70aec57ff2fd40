//! One suit, reduced to what decides the play: who holds which card, in order.
//!
//! `build.rs` compiles this file too.

use crate::tricks::limits::MOST_RANKS;

/// The cards left in one suit: a bit for each, set for the leader's, under a closing 1.
/// A card's *place* is the number of its bit.
///
/// ```text
/// leader 9 4, follower 7 2     1  1 0 1 0
///                              │  9 7 4 2
///                        closing  3 2 1 0  place
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub u16);

impl Pattern {
    /// Every pattern is below this number.
    pub const END: usize = 2 << MOST_RANKS;

    pub fn new(length: u32, leader: u16) -> Self {
        Self(1 << length | leader)
    }

    pub fn len(self) -> u32 {
        (self.0 | 1).ilog2()
    }

    pub fn leader(self) -> u16 {
        self.0 ^ 1 << self.len()
    }

    pub fn follower(self) -> u16 {
        self.flipped().leader()
    }

    /// The same cards with the other player on lead.
    pub fn flipped(self) -> Self {
        Self(self.0 ^ ((1 << self.len()) - 1))
    }

    pub fn without(self, place: u32) -> Self {
        let below = (1 << place) - 1;
        Self((self.0 >> 1) & !below | self.0 & below)
    }

    pub fn without_both(self, one: u32, other: u32) -> Self {
        self.without(one.max(other)).without(one.min(other))
    }
}

/// The places of the set bits, lowest first.
pub fn places(mut cards: u16) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (cards != 0).then(|| cards.trailing_zeros());
        cards &= cards.wrapping_sub(1);
        lowest
    })
}
