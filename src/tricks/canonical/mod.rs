//! The canonical form of the start of a trick: gaps closed, surplus sunk, suits sorted.
//!
//! **Sinking.** If one player holds d more cards of a suit than the other, moving his lowest d
//! below all other cards of the suit changes no value. `PROOFS.md` has the proof.

pub mod batch;
pub mod multiset;
pub mod pattern;
pub mod shape;

use self::pattern::Pattern;
use self::shape::{SPLITS, Split};
use super::cards::Variant;
use super::hand::Hand;
use super::limits::{LONGEST_ENDGAME, MOST_RANKS, SUITS, each_suit};
use super::position::Position;

// Defines the constants that `src/build/tricks/numbering.rs` describes.
include!(concat!(env!("OUT_DIR"), "/numbering.rs"));

/// The number of a sunk pattern. They go by split, and within one by pattern.
///
/// Each pattern has a second number for the trump suit, so a class knows its trumps in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sunk(pub u16);

impl Sunk {
    /// Every number is below this.
    pub const END: usize = PATTERNS.len();

    #[inline(always)]
    pub fn of(pattern: Pattern, is_trump: bool) -> Self {
        Self(SUNK_BY_PATTERN[usize::from(is_trump)][usize::from(pattern.0) % Pattern::END])
    }

    /// Those of one split, in order.
    pub fn all(split: Split) -> impl Iterator<Item = Sunk> {
        let first = Self::first(split).0;
        (first..first + split.patterns() as u16).map(Self)
    }

    /// In the least pattern, all of the follower's cards are above the leader's, or sunk.
    pub fn first(split: Split) -> Self {
        Self::of(Pattern::new(split.len() as u32, (1 << split.leader) - 1), split.is_trump)
    }

    pub fn pattern(self) -> Pattern {
        Pattern(PATTERNS[usize::from(self.0)])
    }

    /// Its split's number, and its own among that split's patterns.
    #[inline(always)]
    pub fn numbers(self) -> Numbers {
        let [split, patterns, ordinal, is_trump] = NUMBERS[usize::from(self.0)];
        Numbers {
            split: split.into(),
            patterns: patterns.into(),
            ordinal: ordinal.into(),
            trumps: is_trump.into(),
        }
    }
}

/// Where a sunk pattern stands.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// Its split, in the order of [`Split::all`].
    pub split: usize,
    /// How many patterns that split has.
    pub patterns: usize,
    /// How many of them are smaller.
    pub ordinal: usize,
    /// 1 for the trump suit, and else 0.
    pub trumps: usize,
}

/// The number of the shape with these splits, in the order of [`shape::Shape::all`].
#[inline(always)]
pub fn shape_number([a, b, c, _]: [Numbers; SUITS], tricks: u8) -> Option<usize> {
    // The hands are equal, so the last split follows from the others and the tricks.
    let triple = u16::from_le_bytes(*PAIR_STARTS.get(a.split * SPLITS + b.split)?)
        .wrapping_add(c.split as u16);
    let number =
        u16::from_le_bytes(*TRIPLE_STARTS.get(usize::from(triple))?).wrapping_add(tricks.into());
    (usize::from(tricks) <= LONGEST_ENDGAME).then_some(number.into())
}

/// The sunk patterns of all suits. Once sorted, it stands for a *class* of equal positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(pub [Sunk; SUITS]);

impl Class {
    #[inline(always)]
    pub fn new(patterns: [Pattern; SUITS], trump: Option<usize>) -> Self {
        Self(each_suit(|suit| Sunk::of(patterns[suit], trump == Some(suit))))
    }

    /// That of the start of a trick.
    #[inline(always)]
    pub fn of<G: Variant>(position: &Position<G>) -> Self {
        Self::new(patterns(position.hand, position.against), position.trump_number())
    }

    #[inline(always)]
    pub fn with(self, suit: usize, sunk: Sunk) -> Self {
        Self(each_suit(|at| if at == suit { sunk } else { self.0[at] }))
    }

    pub fn patterns(self) -> [Pattern; SUITS] {
        each_suit(|suit| self.0[suit].pattern())
    }

    /// Which of its suits is trumps.
    pub fn trump(self) -> Option<usize> {
        self.0.iter().position(|sunk| sunk.numbers().trumps == 1)
    }
}

/// The patterns of two hands: their cards with the gaps closed.
#[inline(always)]
pub fn patterns<G: Variant>(leader: Hand<G>, follower: Hand<G>) -> [Pattern; SUITS] {
    let (leader, follower) = (leader.suits(), follower.suits());
    each_suit(
        #[inline(always)]
        |suit| pattern(leader[suit], follower[suit]),
    )
}

/// The pattern of one suit, from a bit for each card in either hand.
#[inline(always)]
pub fn pattern(leader: u16, follower: u16) -> Pattern {
    const HALF: usize = MOST_RANKS.div_ceil(2);
    /// By the values left and those of the leader, for half a suit.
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
    let from = |shift: usize| {
        let half = |cards: u16| usize::from(cards >> shift) % (1 << HALF);
        Pattern(HALF_PATTERNS[half(leader | follower)][half(leader)].into())
    };
    let (low, high) = (from(0), from(HALF));
    Pattern(high.0 << low.len() | low.leader())
}

/// Sorts without branches, which random positions would mispredict.
#[inline(always)]
pub fn sorted<T: Ord + Copy>([a, b, c, d]: [T; SUITS]) -> [T; SUITS] {
    let (a, b, c, d) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (a, c, b, d) = (a.min(c), a.max(c), b.min(d), b.max(d));
    [a, b.min(c), b.max(c), d]
}
