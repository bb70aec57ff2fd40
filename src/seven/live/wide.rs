//! Unsigned integers of a fixed number of words, with the little that exact chances need.

use std::cmp::Ordering;

/// Least significant word first. The caller chooses `WORDS` so that nothing overflows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Wide<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);
    pub const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };

    /// `self + other * times`.
    pub fn plus(mut self, other: &Self, times: u64) -> Self {
        let mut carry = 0;
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            carry += u128::from(*word) + u128::from(other) * u128::from(times);
            (*word, carry) = (carry as u64, carry >> 64);
        }
        debug_assert_eq!(carry, 0);
        self
    }
}

impl<const WORDS: usize> Ord for Wide<WORDS> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<const WORDS: usize> PartialOrd for Wide<WORDS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
