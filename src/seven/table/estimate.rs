//! The first half of an entry: a close estimate, as the product of a row and a column.

/// The numbers that describe one chance along a row or a column.
pub const RANK: usize = 16;
/// An estimate is a percentage with this many binary places.
pub const FRACTION_BITS: u32 = 22;

/// [`RANK`] little-endian `i16`.
pub type Factor = [u8; 2 * RANK];
/// The factors for drawing and for standing: one cache line.
pub type FactorPair = [Factor; 2];

#[inline(always)]
pub fn estimate(row: &Factor, column: &Factor) -> i32 {
    crate::cpu::dot(row, column)
}

/// The number nearest to `estimate` whose lowest `width` bits are those of `bits`, modulo 128.
///
/// With a width of 0 that is the rounded estimate, and with 7 the estimate does not matter.
#[inline(always)]
pub fn settle(estimate: i32, bits: u32, width: u32) -> u8 {
    let mask = (1u32 << width) - 1;
    let lowest = ((estimate >> (FRACTION_BITS - 1)) + 1 - mask as i32) >> 1;
    (lowest as u32).wrapping_add(bits.wrapping_sub(lowest as u32) & mask) as u8 & 127
}
