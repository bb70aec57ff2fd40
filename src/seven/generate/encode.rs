//! Turns exact chances into the table's payload.

use super::fit::fit;
use super::solve::Chances;
use crate::base::{Meter, Work};
use crate::seven::cards::KINDS;
use crate::seven::table::estimate::{Factor, estimates};
use crate::seven::table::index::Index;
use crate::seven::table::low_bits::{BLOCK, Field, GROUP_BLOCKS, PADDING, WIDEST, group, split};
use crate::seven::table::sections::Sections;

/// Estimates aim this many percent high, so that exact halves round up with no bits stored.
const NUDGE: f32 = 0.005;
const GROUPS_PER_JOB: usize = 256;

/// The row factors and the column factors of one plane.
type Sides = [Vec<Factor>; 2];

/// Advances `meter` by the number of decks.
pub fn encode(index: &Index, chances: &[Chances], work: Work, meter: &Meter) -> Vec<u8> {
    let mut planes: [[Sides; 2]; KINDS] = Default::default();
    work.for_each(planes.as_flattened_mut().iter_mut().enumerate(), |(plane, sides)| {
        let percent = |deck: &Chances| deck.as_flattened()[plane].percent() + NUDGE;
        *sides = fit(&chances.iter().map(percent).collect::<Vec<_>>(), index.columns());
        meter.advance((index.decks() / (2 * KINDS)) as u64);
    });

    let cell = |entry: usize| {
        let (first, deck) = (entry / index.decks(), entry % index.decks());
        let (row, column) = (deck / index.columns(), deck % index.columns());
        let pair = |side: usize, at: usize| planes[first].each_ref().map(|sides| sides[side][at]);
        let estimates = estimates(&pair(0, row), &pair(1, column));
        Cell { estimates, percents: chances[deck][first].map(|chance| chance.rounded()) }
    };
    let job_entries = GROUPS_PER_JOB * GROUP_BLOCKS * BLOCK;
    let mut runs = vec![Run::default(); index.entries().div_ceil(job_entries)];
    work.for_each(runs.iter_mut().enumerate(), |(job, run)| {
        let entries = job * job_entries..index.entries().min((job + 1) * job_entries);
        entries.map(cell).collect::<Vec<_>>().chunks(BLOCK).for_each(|block| run.push(block));
    });

    let sections = Sections::new(index).expect("the chances take more memory than the payload");
    let mut payload = vec![0; sections.bits.start];
    for (side, section) in [sections.rows, sections.columns].into_iter().enumerate() {
        let pairs = planes.iter().flat_map(|[hit, stand]| hit[side].iter().zip(&stand[side]));
        let factors: Vec<Factor> = pairs.flat_map(|(&hit, &stand)| [hit, stand]).collect();
        payload[section].copy_from_slice(factors.as_flattened());
    }
    let mut start = 0;
    let widths = runs.iter().flat_map(|run| run.widths.chunks(GROUP_BLOCKS));
    for (bytes, widths) in payload[sections.groups].as_chunks_mut().0.iter_mut().zip(widths) {
        *bytes = group(widths.iter().rfold(0, |all, &width| all << 4 | u64::from(width)), start);
        start += widths.iter().sum::<u32>();
    }
    payload.extend(runs.iter().flat_map(|run| &run.bits).chain(&[0; PADDING]));
    payload
}

struct Cell {
    estimates: [i32; 2],
    percents: [u8; 2],
}

impl Cell {
    fn field(&self, width: u32) -> Field {
        let [hit_width, _] = split(width);
        let [hit, stand] = self.percents.map(u32::from);
        let bits = hit & ((1 << hit_width) - 1) | stand << hit_width;
        Field { bits: bits & ((1 << width) - 1), width }
    }
}

/// Consecutive blocks, encoded.
#[derive(Clone, Default)]
struct Run {
    widths: Vec<u32>,
    bits: Vec<u8>,
}

impl Run {
    /// Adds a block at the least width from which the reader gets every percentage back.
    fn push(&mut self, block: &[Cell]) {
        let suffices = |&width: &u32| {
            block.iter().all(|cell| cell.field(width).settle(cell.estimates) == cell.percents)
        };
        let width = (0..WIDEST).find(suffices).unwrap_or(WIDEST);
        let (mut pending, mut pending_bits) = (0, 0);
        for at in 0..BLOCK {
            pending |= block.get(at).map_or(0, |cell| cell.field(width).bits) << pending_bits;
            pending_bits += width;
            while pending_bits >= 8 {
                self.bits.push(pending as u8);
                (pending, pending_bits) = (pending >> 8, pending_bits - 8);
            }
        }
        self.widths.push(width);
    }
}
