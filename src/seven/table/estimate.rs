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

/// For drawing and for standing.
#[inline(always)]
pub fn estimates(row: &FactorPair, column: &FactorPair) -> [i32; 2] {
    crate::base::cpu::dots(row, column)
}
