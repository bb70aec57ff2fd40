//! The order and the sizes of the payload's parts, for the writer and the reader alike.

use std::ops::{Range, RangeFrom};

use super::estimate::FactorPair;
use super::low_bits::{BLOCK, GROUP_BLOCKS, Group};
use crate::seven::cards::KINDS;
use crate::seven::table::index::Index;

/// The bytes of the payload that each part takes.
#[derive(Clone)]
pub struct Sections {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub groups: Range<usize>,
    pub bits: RangeFrom<usize>,
}

impl Sections {
    /// `None` if they would not fit in memory.
    pub fn new(index: &Index) -> Option<Self> {
        let mut end = 0usize;
        let mut next = |items: usize, item_bytes: usize| {
            let start = end;
            end = end.checked_add(items.checked_mul(item_bytes)?)?;
            Some(start..end)
        };
        let rows = next(KINDS * index.rows(), size_of::<FactorPair>())?;
        let columns = next(KINDS * index.columns(), size_of::<FactorPair>())?;
        let groups = next(index.entries().div_ceil(BLOCK * GROUP_BLOCKS), size_of::<Group>())?;
        Some(Self { rows, columns, bits: groups.end.., groups })
    }
}
