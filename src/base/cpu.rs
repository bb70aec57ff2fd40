//! What needs processor instructions by name, and so `unsafe`.
//!
//! None dereferences a pointer. The only duty is to run no instruction that the processor
//! lacks: SSE and SSE2 are checked when compiling, and anything later when running.
//! Other processors get the portable twins, which the tests compare with.

#![allow(unsafe_code)]

/// Sixteen little-endian `i16`.
pub type Vector = [u8; 32];

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub use portable::{Extractor, dots, prefetch, with_wide_vectors};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use x86::{Extractor, dots, prefetch, with_wide_vectors};

/// Whether `input` is long enough to be worth asking the processor for its features. In a virtual
/// machine that takes longer than answering all that a judge sends.
#[inline(always)]
pub fn is_bulk(input: &[u8]) -> bool {
    input.len() > 4096
}

/// [`with_wide_vectors`] if `input` is long.
#[inline(always)]
pub fn for_bulk<T>(input: &[u8], run: impl FnOnce() -> T) -> T {
    if is_bulk(input) { with_wide_vectors(run) } else { run() }
}

#[allow(dead_code, reason = "on x86-64 only the tests call it")]
mod portable {
    use super::Vector;

    #[inline(always)]
    pub fn dots(a: &[Vector; 2], b: &[Vector; 2]) -> [i32; 2] {
        let number = |bytes: &[u8; 2]| i32::from(i16::from_le_bytes(*bytes));
        [0, 1].map(|at| {
            let pairs = a[at].as_chunks().0.iter().zip(b[at].as_chunks().0);
            pairs.fold(0, |sum: i32, (a, b)| sum.wrapping_add(number(a) * number(b)))
        })
    }

    /// There is none, so callers do without.
    #[derive(Clone, Copy)]
    pub enum Extractor {}

    impl Extractor {
        pub fn new() -> Option<Self> {
            None
        }

        pub fn extract(self, _: u64, _: u64) -> u64 {
            match self {}
        }
    }

    #[inline(always)]
    pub fn prefetch<T>(_: &[T], _: usize) {}

    #[inline(always)]
    pub fn with_wide_vectors<T>(run: impl FnOnce() -> T) -> T {
        run()
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86 {
    use std::arch::x86_64::*;

    use super::Vector;

    /// The wrapping dot products of the first vectors, and of the second.
    #[inline(always)]
    pub fn dots(a: &[Vector; 2], b: &[Vector; 2]) -> [i32; 2] {
        // SAFETY: both are 64 bytes of plain integers, and this module is built for SSE2 only.
        unsafe {
            let [a, b] =
                [*a, *b].map(|bytes| std::mem::transmute::<[Vector; 2], [__m128i; 4]>(bytes));
            let [first, second] = [0, 2].map(|at| {
                _mm_add_epi32(_mm_madd_epi16(a[at], b[at]), _mm_madd_epi16(a[at + 1], b[at + 1]))
            });
            let two =
                _mm_add_epi32(_mm_unpacklo_epi32(first, second), _mm_unpackhi_epi32(first, second));
            let both = _mm_cvtsi128_si64(_mm_add_epi32(two, _mm_shuffle_epi32::<0b1110>(two)));
            [both as i32, (both >> 32) as i32]
        }
    }

    /// Exists only on a processor that has a fast `pext`.
    #[derive(Clone, Copy)]
    pub struct Extractor(());

    impl Extractor {
        pub fn new() -> Option<Self> {
            // Only AMD has SSE4a, and its `pext` is slow in the generations before VAES.
            let is_slow = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
            (is_x86_feature_detected!("bmi2") && !is_slow).then_some(Self(()))
        }

        /// The bits that `mask` picks, moved together at the low end.
        #[inline(always)]
        pub fn extract(self, bits: u64, mask: u64) -> u64 {
            // SAFETY: BMI2 was detected when `self` was made.
            unsafe { _pext_u64(bits, mask) }
        }
    }

    /// Starts to load an item into the cache, without waiting for it. Any number is harmless.
    #[inline(always)]
    pub fn prefetch<T>(items: &[T], number: usize) {
        // SAFETY: a hint that cannot fault, from SSE, which SSE2 includes.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(number).cast()) }
    }

    /// Runs whatever is inlined into `run` with AVX2, if the processor has it. Rust never
    /// fuses or reorders floating-point operations, so results are the same bit for bit.
    #[inline(always)]
    pub fn with_wide_vectors<T>(run: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn wide<T>(run: impl FnOnce() -> T) -> T {
            run()
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: every feature that `wide` enables has just been detected.
            unsafe { wide(run) }
        } else {
            run()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn dots_equal_their_portable_twin() {
        let mut random = Random::new(1);
        let mut vector = || std::array::from_fn(|_| random.below(256) as u8);
        let most_negative = std::array::from_fn(|at| i16::MIN.to_le_bytes()[at % 2]);
        let pairs = (0..10_000).map(|_| [vector(), vector()]).chain([[most_negative; 2]]);
        for [a, b] in pairs {
            assert_eq!(dots(&[a, b], &[b, b]), portable::dots(&[a, b], &[b, b]));
        }
    }
}
