//! Reads answers from the table's bytes, in constant time.
//!
//! The chances vary smoothly with the deck, so a product of two short vectors comes within
//! a fraction of a percent of nearly all of them. A few low bits make each one exact.

pub mod estimate;
pub mod low_bits;

use self::estimate::{FactorPair, estimate};
use self::low_bits::{BLOCK, Field, GROUP_BLOCKS, LowBits, Place};
use super::answer::Answer;
use super::cards::KINDS;
use super::index::{Index, Slot};
use super::state::{Case, Deck};
use crate::cpu::prefetch;
use crate::table::{Stored, TableInfo};

pub struct Table<'t> {
    stored: Stored<'t>,
    pub index: Index,
    rows: &'t [FactorPair],
    columns: &'t [FactorPair],
    low_bits: LowBits<'t>,
}

impl<'t> Table<'t> {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored<'t>) -> Option<Self> {
        let index = Index::new(Deck::new(stored.contents.header.coverage).ok()?)?;
        let mut rest = stored.contents.payload;
        let mut factors = |count: usize| {
            let bytes = rest.split_off(..count.checked_mul(KINDS * size_of::<FactorPair>())?)?;
            Some(bytes.as_chunks().0.as_chunks().0)
        };
        let (rows, columns) = (factors(index.rows())?, factors(index.columns())?);
        let groups = index.entries().div_ceil(BLOCK * GROUP_BLOCKS);
        let (groups, bits) = rest.split_at_checked(groups * size_of::<low_bits::Group>())?;
        let low_bits = LowBits { groups: groups.as_chunks().0, bits };
        // Start-up touches no page of an embedded table that it does not probe.
        let sound = stored.path.is_none() || low_bits.is_consistent();
        sound.then_some(Self { stored, index, rows, columns, low_bits })
    }

    pub fn info(&self) -> TableInfo {
        let coverage = format!("any first card, with any part of the deck {}", self.index.deck());
        self.stored.info(coverage, self.index.entries() as u64)
    }

    #[inline(always)]
    pub fn probe(&self, case: &Case) -> Option<Answer> {
        let slot = self.index.slot(case)?;
        Answer::new(self.read(slot, self.locate(slot)?)?.percents())
    }

    /// The first of a probe's two waits for memory, started early.
    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        self.rows.get(slot.row as usize).inspect(|&row| prefetch(row));
        self.columns.get(slot.column as usize).inspect(|&column| prefetch(column));
        self.low_bits.group(slot.entry as usize).inspect(|&group| prefetch(group));
    }

    /// Finds an entry's low bits, and starts the second wait.
    #[inline(always)]
    pub fn locate(&self, slot: Slot) -> Option<Place<'t>> {
        self.low_bits.locate(slot.entry as usize).inspect(|place| prefetch(place.bytes))
    }

    #[inline(always)]
    pub fn read(&self, slot: Slot, place: Place) -> Option<Reading> {
        let row = self.rows.get(slot.row as usize)?;
        let column = self.columns.get(slot.column as usize)?;
        let estimates = [estimate(&row[0], &column[0]), estimate(&row[1], &column[1])];
        Some(Reading { estimates, field: place.field() })
    }
}

/// All that the table says about one entry.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    estimates: [i32; 2],
    field: Field,
}

impl Reading {
    /// Drawing and standing. Damaged bytes can give numbers above 100.
    #[inline(always)]
    pub fn percents(self) -> [u8; 2] {
        self.field.settle(self.estimates)
    }
}
