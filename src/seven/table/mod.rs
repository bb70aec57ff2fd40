//! Reads answers from the table's bytes, in constant time.
//!
//! The chances vary smoothly with the deck, so a product of two short vectors comes within
//! a fraction of a percent of nearly all of them. A few low bits make each one exact.

pub mod estimate;
pub mod index;
pub mod low_bits;
pub mod sections;

use self::estimate::{FactorPair, estimates};
use self::index::{Index, Packed, Slot};
use self::low_bits::{Field, Location, LowBits};
use self::sections::Sections;
use super::answer::Answer;
use super::state::{Case, Deck};
use crate::base::cpu::prefetch;
use crate::table::Stored;

pub struct Table {
    pub stored: Stored,
    pub index: Index,
    sections: Sections,
}

impl Table {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored) -> Option<Self> {
        let index = Index::new(Deck::new(stored.header.coverage).ok()?)?;
        let sections =
            Sections::new(&index).filter(|at| at.bits.start <= stored.payload().len())?;
        let table = Self { stored, index, sections };
        // Start-up touches no page of an embedded table that it does not probe.
        (table.stored.is_embedded() || table.view().low_bits.is_consistent()).then_some(table)
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let payload = self.stored.payload();
        let Sections { rows, columns, groups, bits } = self.sections.clone();
        View {
            index: &self.index,
            rows: payload[rows].as_chunks().0.as_chunks().0,
            columns: payload[columns].as_chunks().0.as_chunks().0,
            low_bits: LowBits { groups: payload[groups].as_chunks().0, bits: &payload[bits] },
        }
    }
}

/// A table cut into its sections.
pub struct View<'t> {
    pub index: &'t Index,
    rows: &'t [FactorPair],
    columns: &'t [FactorPair],
    low_bits: LowBits<'t>,
}

impl<'t> View<'t> {
    #[inline(always)]
    pub fn probe(&self, case: &Case) -> Option<Answer> {
        let slot = self.index.slot(case.first, Packed::new(case.deck.0))?;
        self.prefetch(slot);
        Answer::new(self.read(slot, self.low_bits.locate(slot.entry as usize)?)?.percents())
    }

    /// The first of a probe's two waits for memory, started early.
    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        prefetch(self.rows, slot.row as usize);
        prefetch(self.columns, slot.column as usize);
        prefetch(self.low_bits.groups, low_bits::group_of(slot.entry as usize));
    }

    /// Finds an entry's low bits, and starts the second wait.
    #[inline(always)]
    pub fn locate(&self, slot: Slot) -> Option<Location<'t>> {
        self.low_bits.locate(slot.entry as usize).inspect(|location| prefetch(location.bytes, 0))
    }

    #[inline(always)]
    pub fn read(&self, slot: Slot, location: Location) -> Option<Reading> {
        let row = self.rows.get(slot.row as usize)?;
        let column = self.columns.get(slot.column as usize)?;
        Some(Reading { estimates: estimates(row, column), field: location.field() })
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
