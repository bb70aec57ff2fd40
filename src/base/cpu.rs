//! What needs processor instructions by name, and so `unsafe`.
//!
//! The main duty is to run no instruction that the processor lacks: SSE and SSE2 are checked when
//! compiling, and anything later when running. Only a gather reads through a pointer, once it
//! has seen that no lane leaves its slice. Other processors get the portable twins, which the tests compare with.

#![allow(unsafe_code)]

/// Sixteen little-endian `i16`.
pub type Vector = [u8; 32];

/// So many positions go through a table together.
pub const BATCH: usize = 64;
/// A number for each of them. A plain loop over these is compiled to vector instructions.
pub type Lanes = [u32; BATCH];

/// An item for each lane.
#[inline(always)]
pub fn each_lane<T: Copy + Default>(item: impl Fn(usize) -> T) -> [T; BATCH] {
    let mut all = [T::default(); BATCH];
    for (lane, place) in all.iter_mut().enumerate() {
        *place = item(lane);
    }
    all
}

/// The four little-endian bytes at each offset, or all ones where the slice lacks them.
#[inline(always)]
pub fn gather(bytes: &[u8], offsets: &Lanes) -> Lanes {
    let furthest = offsets.iter().fold(0, |most, &offset| offset.max(most));
    if u64::from(furthest) + 4 > bytes.len() as u64 {
        return checked_gather(bytes, offsets);
    }
    each_lane(|lane| {
        // SAFETY: the slice has four bytes at the furthest offset, and so at each.
        u32::from_le_bytes(unsafe {
            bytes.as_ptr().add(offsets[lane] as usize).cast::<[u8; 4]>().read()
        })
    })
}

/// The safe twin of [`gather`].
#[cold]
fn checked_gather(bytes: &[u8], offsets: &Lanes) -> Lanes {
    each_lane(|lane| {
        let word = bytes.get(offsets[lane] as usize..).and_then(<[u8]>::first_chunk);
        word.map_or(u32::MAX, |&word| u32::from_le_bytes(word))
    })
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub use portable::{dots, prefetch, with_wide_vectors};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use x86::{dots, prefetch, with_wide_vectors};

/// [`with_wide_vectors`] if `input` is long enough to be worth asking the processor for its features.
/// In a virtual machine that takes longer than answering all that a judge sends.
#[inline(always)]
pub fn for_bulk<T>(input: &[u8], run: impl FnOnce() -> T) -> T {
    if input.len() > 4096 { with_wide_vectors(run) } else { run() }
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
    use std::mem::transmute;

    use super::Vector;

    /// The wrapping dot products of the first vectors, and of the second.
    #[inline(always)]
    pub fn dots(a: &[Vector; 2], b: &[Vector; 2]) -> [i32; 2] {
        // SAFETY: both are 64 bytes of plain integers, and this module is built for SSE2 only.
        unsafe {
            let [a, b] = [*a, *b].map(|bytes| transmute::<[Vector; 2], [__m128i; 4]>(bytes));
            let [first, second] = [0, 2].map(|at| {
                _mm_add_epi32(_mm_madd_epi16(a[at], b[at]), _mm_madd_epi16(a[at + 1], b[at + 1]))
            });
            let two =
                _mm_add_epi32(_mm_unpacklo_epi32(first, second), _mm_unpackhi_epi32(first, second));
            let both = _mm_cvtsi128_si64(_mm_add_epi32(two, _mm_shuffle_epi32::<0b1110>(two)));
            [both as i32, (both >> 32) as i32]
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

/// An item for each place. Unlike `array::from_fn` it is always inlined, and so can be vectorised.
#[inline(always)]
pub fn array_of<T: Copy, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let (mut all, mut at) = ([item(0); N], 1);
    while at < N {
        (all[at], at) = (item(at), at + 1);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn a_gather_equals_its_portable_twin() {
        let bytes = Vec::from_iter(1..=80);
        let near = each_lane(|lane| lane as u32);
        let far = each_lane(|lane| [near[lane], !near[lane], 1 << 31][lane / 56 * (1 + lane % 2)]);
        for bytes in (0..=bytes.len()).map(|length| &bytes[..length]) {
            for offsets in [&near, &far] {
                assert_eq!(gather(bytes, offsets), checked_gather(bytes, offsets));
            }
        }
    }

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
