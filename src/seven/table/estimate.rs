//! The first half of an entry: a close estimate, as the product of a row and a column.

/// The numbers that describe one chance along a row or a column.
pub const TERMS: usize = 16;
/// An estimate is a percentage with this many binary digits after the point.
pub const FRACTION_BITS: u32 = 22;

const _: () = assert!(101u64 << FRACTION_BITS <= i32::MAX as u64, "100% fits an estimate");

/// [`TERMS`] little-endian `i16`.
pub type Factor = [u8; 2 * TERMS];
/// The factors for drawing and for standing: one cache line.
pub type FactorPair = [Factor; 2];

#[inline(always)]
pub fn estimate(row: &Factor, column: &Factor) -> i32 {
    crate::base::cpu::dot(row, column)
}

/// The number nearest to `estimate` whose lowest `width` bits are those of `bits`, modulo 128.
///
/// With a width of 0 that is the rounded estimate, and with 7 the estimate does not matter.
#[inline(always)]
pub fn settle(estimate: i32, bits: u32, width: u32) -> u8 {
    let mask = (1u32 << width) - 1;
    // The `mask + 1` whole numbers around the estimate start at `estimate - mask / 2`, rounded.
    let in_halves = estimate >> (FRACTION_BITS - 1);
    let lowest = ((in_halves - mask as i32 + 1) >> 1) as u32;
    // Exactly one of them ends in the stored bits.
    let steps_up = bits.wrapping_sub(lowest) & mask;
    lowest.wrapping_add(steps_up) as u8 & 127
}
