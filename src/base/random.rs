//! Seeded random numbers (SplitMix64), the same on every machine and in every release.

use std::hash::{BuildHasher, RandomState};

const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// A seed that differs from run to run. With fewer bits, a hand would give its deal away.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// A source of random cards. A seed gives the same ones on every machine and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    /// The source with this seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The generator as it is after `draws` draws, so that threads can share one sequence.
    pub(crate) fn skipping(seed: u64, draws: u64) -> Self {
        Self(seed.wrapping_add(draws.wrapping_mul(STEP)))
    }

    /// One of the items, of which there must be some.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }

    /// Fills the first `count` places with a random choice of the items, in random order.
    pub(crate) fn shuffle_first<T>(&mut self, count: usize, items: &mut [T]) {
        for dealt in 0..count {
            items.swap(dealt, dealt + self.below((items.len() - dealt) as u64) as usize);
        }
    }

    /// From 0 to just below 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        self.below(1 << 32) as f64 / (1u64 << 32) as f64
    }

    /// The place of one of the weights, each as often as its part of their sum.
    pub(crate) fn weighted<W: Copy + Into<f64>>(&mut self, weights: &[W]) -> usize {
        let mut left = self.fraction() * weights.iter().map(|&weight| weight.into()).sum::<f64>();
        let is_picked = |&weight: &W| {
            left -= weight.into();
            left < 0.0
        };
        weights.iter().position(is_picked).unwrap_or(0)
    }

    /// A number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(STEP);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((u128::from(bits ^ (bits >> 31)) * u128::from(bound)) >> 64) as u64
    }
}
