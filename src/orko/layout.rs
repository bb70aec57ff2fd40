//! The start of a trick, reduced to what decides its value: who holds which card, in order.

use std::array::from_fn;

use super::cards::Hand;
use super::shape::{COLOURS, MOST_RANKS};

/// The cards left in one colour: a bit for each, lowest card first, under a closing 1.
/// A set bit is the leader's card.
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

    pub fn without(self, card: u32) -> Self {
        let below = (1 << card) - 1;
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

/// The patterns of all colours. Both players hold the same number of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(pub [Pattern; COLOURS]);

impl Layout {
    pub fn new(leader: Hand, follower: Hand) -> Self {
        let (leader, follower) = (leader.colours(), follower.colours());
        Self(from_fn(|colour| {
            let left = leader[colour] | follower[colour];
            let length = u16::BITS - left.leading_zeros();
            let with_gaps = Pattern::new(length, leader[colour]);
            let gaps = places(!left & ((1 << length) - 1));
            gaps.zip(0..).fold(with_gaps, |pattern, (gap, closed)| pattern.without(gap - closed))
        }))
    }

    pub fn flipped(self) -> Self {
        Self(self.0.map(Pattern::flipped))
    }

    pub fn with(mut self, colour: usize, pattern: Pattern) -> Self {
        self.0[colour] = pattern;
        self
    }
}

/// Sorts without branches, which random positions would mispredict.
#[inline(always)]
pub fn sorted<T: Ord + Copy>([a, b, c, d]: [T; COLOURS]) -> [T; COLOURS] {
    let (a, b, c, d) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (a, c, b, d) = (a.min(c), a.max(c), b.min(d), b.max(d));
    [a, b.min(c), b.max(c), d]
}
