//! Numbers sorted lists of up to four small numbers, and finds the list of a number.
//!
//! `build.rs` compiles this file too.

use crate::tricks::limits::SUITS;

/// `[kinds][size - 1]` is the number of multisets, or the most that fits.
static COUNTS: [[u32; SUITS]; 2048] = {
    let mut counts = [[0u32; SUITS]; 2048];
    let mut at = SUITS;
    while at < counts.len() * SUITS {
        let (kinds, size) = (at / SUITS, at % SUITS);
        let with_last_kind = if size == 0 { 1 } else { counts[kinds][size - 1] };
        counts[kinds][size] = counts[kinds - 1][size].saturating_add(with_last_kind);
        at += 1;
    }
    counts
};

/// The multisets of `size` things, from 1 to 4, of so many kinds.
#[inline(always)]
pub fn count(kinds: usize, size: usize) -> u32 {
    COUNTS[kinds % COUNTS.len()][size - 1]
}

/// [`count`] past 32 bits, for tables too large to make.
pub fn large_count(kinds: u64, size: usize) -> u64 {
    (0..size as u64).fold(1, |ways, chosen| ways * (kinds + chosen) / (chosen + 1))
}

/// The ways to choose `k` of `n` things, with none twice.
pub fn binomial(n: usize, k: usize) -> u64 {
    large_count((n + 1).saturating_sub(k) as u64, k)
}

/// How many sorted lists come before this one, if their last numbers are compared first.
#[inline(always)]
pub fn ordinal(sorted: [usize; SUITS]) -> usize {
    (0..SUITS).map(|at| count(sorted[at], at + 1)).sum::<u32>() as usize
}

/// The ordinals of the four suits in entry `number` of a group. The suits come in `runs` of
/// interchangeable ones, each with its length and its number of multisets. Each run is a digit
/// of the number, the first least significant.
pub fn ordinals(mut number: u64, runs: impl Iterator<Item = (usize, u64)>) -> [usize; SUITS] {
    let (mut ordinals, mut first) = ([0; SUITS], 0);
    for (length, ways) in runs {
        fill(&mut ordinals[first..first + length], (number % ways) as u32);
        (number, first) = (number / ways, first + length);
    }
    ordinals
}

/// The inverse of [`ordinal`], for a list of any size up to four.
fn fill(sorted: &mut [usize], mut ordinal: u32) {
    for (at, number) in sorted.iter_mut().enumerate().rev() {
        *number = match at {
            0 => ordinal as usize,
            _ => COUNTS.partition_point(|counts| counts[at] <= ordinal) - 1,
        };
        ordinal -= COUNTS[*number][at];
    }
}
