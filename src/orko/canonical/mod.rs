//! The canonical form of the start of a trick: gaps closed, surplus sunk, colours sorted.
//!
//! **Sinking.** If one player holds d more cards of a colour than the other, moving his lowest d
//! below all other cards of the colour changes no value. `PROOFS.md` has the proof.

pub mod multiset;
pub mod pattern;
pub mod shape;

use std::array::from_fn;

use self::pattern::{COLOURS, MOST_RANKS, Pattern};
use self::shape::{MOST_TRICKS, SPLITS, Split};
use super::hand::Hand;

// Defines the constants that `src/build/orko/numbering.rs` describes.
include!(concat!(env!("OUT_DIR"), "/numbering.rs"));

/// The number of a sunk pattern. They go by split, and within one by pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sunk(pub u16);

impl Sunk {
    pub const BITS: u32 = 13;

    #[inline(always)]
    pub fn of(pattern: Pattern) -> Self {
        Self(SUNK_BY_PATTERN[usize::from(pattern.0) % Pattern::END])
    }

    /// Those of one split, in order.
    pub fn all(split: Split) -> impl Iterator<Item = Sunk> {
        let first = Self::first(split).0;
        (first..first + split.patterns() as u16).map(Self)
    }

    /// In the least pattern, all of the follower's cards are above the leader's, or sunk.
    pub fn first(split: Split) -> Self {
        Self::of(Pattern::new((split.leader + split.follower) as u32, (1 << split.leader) - 1))
    }

    pub fn pattern(self) -> Pattern {
        Pattern(PATTERNS[usize::from(self.0)])
    }

    /// Its split's number, and its own among that split's patterns.
    #[inline(always)]
    pub fn numbers(self) -> Numbers {
        let [split, patterns, ordinal] = NUMBERS[usize::from(self.0)].map(usize::from);
        Numbers { split, patterns, ordinal }
    }
}

const _: () = assert!(PATTERNS.len() <= 1 << Sunk::BITS);

/// Where a sunk pattern stands.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// Its split, in the order of [`Split::all`].
    pub split: usize,
    /// How many patterns that split has.
    pub patterns: usize,
    /// How many of them are smaller.
    pub ordinal: usize,
}

/// The number of the shape with these splits, in the order of [`shape::Shape::all`].
#[inline(always)]
pub fn shape_number([a, b, c, _]: [Numbers; COLOURS], tricks: u8) -> Option<usize> {
    // The hands are equal, so the last split follows from the others and the tricks.
    let triple = PAIR_STARTS.get(a.split * SPLITS + b.split)?.wrapping_add(c.split as u16);
    let number = TRIPLE_STARTS.get(usize::from(triple))?.wrapping_add(tricks.into());
    (usize::from(tricks) <= MOST_TRICKS).then_some(number.into())
}

/// The sunk patterns of all colours. Once sorted, it stands for a *class* of equal positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(pub [Sunk; COLOURS]);

impl Class {
    #[inline(always)]
    pub fn new(patterns: [Pattern; COLOURS]) -> Self {
        Self(patterns.map(Sunk::of))
    }

    #[inline(always)]
    pub fn with(self, colour: usize, sunk: Sunk) -> Self {
        Self(from_fn(|at| if at == colour { sunk } else { self.0[at] }))
    }
}

/// The patterns of two hands: their cards with the gaps closed.
#[inline(always)]
pub fn patterns(leader: Hand, follower: Hand) -> [Pattern; COLOURS] {
    const HALF: usize = MOST_RANKS.div_ceil(2);
    /// By the values left and those of the leader, for half a colour.
    static HALF_PATTERNS: [[u8; 1 << HALF]; 1 << HALF] = {
        let mut patterns = [[1; 1 << HALF]; 1 << HALF];
        let mut both = 1 << HALF;
        while both < 1 << (2 * HALF) {
            let (left, leader) = (both >> HALF, both % (1 << HALF));
            let above = patterns[left >> 1][leader >> 1];
            patterns[left][leader] =
                if left & 1 == 1 { above << 1 | leader as u8 & 1 } else { above };
            both += 1;
        }
        patterns
    };
    let (leader, follower) = (leader.colours(), follower.colours());
    from_fn(|colour| {
        let [low, high] = [0, HALF].map(|shift| {
            let half = |cards: u16| usize::from(cards >> shift) % (1 << HALF);
            let left = half(leader[colour] | follower[colour]);
            Pattern(HALF_PATTERNS[left][half(leader[colour])].into())
        });
        Pattern(high.0 << low.len() | low.leader())
    })
}

/// Sorts without branches, which random positions would mispredict.
#[inline(always)]
pub fn sorted<T: Ord + Copy>([a, b, c, d]: [T; COLOURS]) -> [T; COLOURS] {
    let (a, b, c, d) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (a, c, b, d) = (a.min(c), a.max(c), b.min(d), b.max(d));
    [a, b.min(c), b.max(c), d]
}
