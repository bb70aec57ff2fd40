//! The classes of a batch of positions, each step for all of them at once.

use super::shape::SPLITS;
use super::{KEYS, Numbers, PAIR_STARTS, TRIPLE_STARTS, sorted};
use crate::base::cpu::{BATCH, Lanes, each_lane, gather};
use crate::tricks::cards::Variant;
use crate::tricks::limits::{MOST_RANKS, SUITS, each_suit};
use crate::tricks::position::Position;

/// Starts of tricks, with each number in a list of its own.
pub struct Batch {
    /// The suits of each leader, and of each follower.
    hands: [[[u16; SUITS]; BATCH]; 2],
    /// The number of the trump suit, or [`SUITS`].
    pub trumps: Lanes,
    pub tricks: Lanes,
}

/// Those of each suit of one lane, from its keys. A key sorts as [`super::Sunk`] does.
///
/// ```text
/// bit 0         10         20       21
///     │ ordinal │ patterns │ trumps │ split │
/// ```
#[inline(always)]
pub fn numbers(keys: &[Lanes; SUITS], lane: usize) -> [Numbers; SUITS] {
    each_suit(
        #[inline(always)]
        |suit| {
            let field =
                |from: u32, bits: u32| (keys[suit][lane] >> from & ((1 << bits) - 1)) as usize;
            Numbers {
                ordinal: field(0, 10),
                patterns: field(10, 10),
                trumps: field(20, 1),
                split: field(21, 7),
            }
        },
    )
}

impl Batch {
    pub const EMPTY: Self =
        Self { hands: [[[0; SUITS]; BATCH]; 2], trumps: [0; BATCH], tricks: [0; BATCH] };

    #[inline(always)]
    pub fn set_suits(&mut self, lane: usize, leader: [u16; SUITS], follower: [u16; SUITS]) {
        (self.hands[0][lane], self.hands[1][lane]) = (leader, follower);
    }

    #[inline(always)]
    pub fn set<G: Variant>(&mut self, lane: usize, start: &Position<G>) {
        let lane = lane % BATCH;
        self.set_suits(lane, start.hand.suits(), start.against.suits());
        self.trumps[lane] = start.trump_number().unwrap_or(SUITS) as u32;
        self.tricks[lane] = start.tricks().into();
    }

    /// Those of each suit. Hands have their gaps closed a value at a time, in all suits at once.
    #[inline(always)]
    pub fn patterns(&self) -> [Lanes; SUITS] {
        let [leaders, followers] = &self.hands;
        let mut closed = [[0; SUITS]; BATCH];
        let suits = leaders.as_flattened().iter().zip(followers.as_flattened());
        for (pattern, (&leader, &follower)) in closed.as_flattened_mut().iter_mut().zip(suits) {
            *pattern = (0..MOST_RANKS).rev().fold(1u16, |pattern, rank| {
                let ones_if_held = |cards: u16| ((cards << (15 - rank)) as i16 >> 15) as u16;
                let moved = pattern + (pattern & ones_if_held(leader | follower));
                moved.wrapping_sub(ones_if_held(leader))
            });
        }
        each_suit(
            #[inline(always)]
            |suit| each_lane(|lane| closed[lane][suit].into()),
        )
    }

    /// The sorted keys of each class, and what [`super::shape_number`] gives if its tricks are few enough.
    #[inline(always)]
    pub fn classes(&self) -> ([Lanes; SUITS], Lanes) {
        let mut keys = [[0; BATCH]; SUITS];
        for (keys, patterns) in keys.iter_mut().zip(&self.patterns()) {
            *keys = gather(KEYS.as_flattened(), &each_lane(|at| 4 * patterns[at]));
        }
        for (at, trump) in self.trumps.iter().enumerate() {
            let key = |suit: usize| keys[suit][at] | u32::from(*trump == suit as u32) << 20;
            [keys[0][at], keys[1][at], keys[2][at], keys[3][at]] =
                sorted([key(0), key(1), key(2), key(3)]);
        }
        let split = |suit: usize, at: usize| numbers(&keys, at)[suit].split as u32;
        let short = |start: u32, more: u32| start.wrapping_add(more) & 0xFFFF;
        let pairs = each_lane(|at| 2 * (split(0, at) * SPLITS as u32 + split(1, at)));
        let starts = gather(PAIR_STARTS.as_flattened(), &pairs);
        let triples = each_lane(|at| 2 * short(starts[at], split(2, at)));
        let starts = gather(TRIPLE_STARTS.as_flattened(), &triples);
        (keys, each_lane(|at| short(starts[at], self.tricks[at])))
    }
}
