//! Reads answers from the table's bytes, in constant time.
//!
//! The chances vary smoothly with the deck, so a product of two short vectors comes within
//! a fraction of a percent of nearly all of them. A few low bits make each one exact.

pub mod estimate;
pub mod index;
pub mod low_bits;
pub mod sections;

use self::estimate::{FactorPair, estimates};
use self::index::Index;
use self::low_bits::{Field, LowBits, group_start, locate};
use self::sections::Sections;
use super::answer::Answer;
use super::state::{Case, Deck};
use crate::base::cpu::{BATCH, Lanes, each_lane, gather, prefetch};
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

impl View<'_> {
    #[inline(always)]
    pub fn probe(&self, case: &Case) -> Option<Answer> {
        let (slot, true) = self.index.slot(case.first.kind() as u32, case.deck.0) else {
            return None;
        };
        let (row, column) =
            (self.rows.get(slot.row as usize)?, self.columns.get(slot.column as usize)?);
        Answer::new(self.low_bits.field(slot.entry)?.settle(estimates(row, column)))
    }

    /// Starts the first wait for memory of one lane.
    #[inline(always)]
    pub fn prefetch(&self, [entries, rows, columns]: &[Lanes; 3], lane: usize) {
        prefetch(self.rows, rows[lane] as usize);
        prefetch(self.columns, columns[lane] as usize);
        prefetch(self.low_bits.groups.as_flattened(), group_start(entries[lane]) as usize);
    }

    /// The percentages of a batch, whose waits for memory overlap. Damaged bytes can give numbers above 100.
    #[inline(always)]
    pub fn probe_batch(&self, [entries, rows, columns]: &[Lanes; 3]) -> [[u8; 2]; BATCH] {
        let (groups, starts) =
            (self.low_bits.groups.as_flattened(), each_lane(|lane| group_start(entries[lane])));
        let low = gather(groups, &starts);
        let (high, start) = (gather(&groups[4..], &starts), gather(&groups[8..], &starts));
        let [mut bytes, mut shifts, mut widths] = [[0; BATCH]; 3];
        for at in 0..BATCH {
            [bytes[at], shifts[at], widths[at]] =
                locate(entries[at], [low[at], high[at], start[at]]);
        }
        let near = each_lane(
            #[inline(always)]
            |at| {
                prefetch(self.low_bits.bits, bytes[at] as usize);
                estimates(&self.rows[rows[at] as usize], &self.columns[columns[at] as usize])
            },
        );
        let bits = gather(self.low_bits.bits, &bytes);
        each_lane(
            #[inline(always)]
            |at| Field { bits: bits[at] >> shifts[at], width: widths[at] }.settle(near[at]),
        )
    }
}
