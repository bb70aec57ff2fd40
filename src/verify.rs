//! Drives the comparison of a table's entries with live search.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use crate::random::Random;
use crate::work::Work;

const ENTRIES_PER_JOB: u64 = 4096;
const MOST_EXAMPLES: usize = 10;

/// Which states to take: all that a table covers, or random ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Every one.
    All,
    /// Random ones, which may repeat.
    Random {
        /// How many.
        count: u64,
        /// The same seed gives the same states on every machine.
        seed: u64,
    },
}

/// The result of comparing a table with live search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of comparisons made.
    pub checked: u64,
    /// How many of them disagreed.
    pub wrong: u64,
    /// The first ten wrong entries, in the table's order.
    pub examples: Vec<Mismatch>,
}

/// An entry on which the table and live search disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The state, as a line for `cardbase seven` or as options for `cardbase advise orko`.
    pub case: String,
    /// The table's answer, or `None` if its bytes make no answer.
    pub table: Option<String>,
    /// The answer of live search.
    pub live: String,
}

impl Mismatch {
    pub(crate) fn between<A: PartialEq + Display>(
        table: Option<A>,
        live: A,
        case: impl FnOnce() -> String,
    ) -> Option<Self> {
        (table.as_ref() != Some(&live)).then(|| Self {
            case: case(),
            table: table.map(|answer| answer.to_string()),
            live: live.to_string(),
        })
    }
}

/// Calls `compare` on the selected entries. A sample as large as the table takes all of it.
pub fn run(
    entries: u64,
    selection: Selection,
    work: Work,
    compare: impl Fn(u64) -> Option<Mismatch> + Sync,
) -> Report {
    let (count, seed) = match selection {
        Selection::Random { count, seed } if count < entries => (count, Some(seed)),
        _ => (entries, None),
    };
    let meter = work.meter(count);
    let found = Mutex::new((Report::default(), BTreeMap::new()));
    work.for_each((0..count).step_by(ENTRIES_PER_JOB as usize), |start| {
        let end = count.min(start + ENTRIES_PER_JOB);
        let mismatches: Vec<_> = (start..end)
            .map(|turn| seed.map_or(turn, |seed| Random::skipping(seed, turn).below(entries)))
            .filter_map(|entry| Some((entry, compare(entry)?)))
            .collect();
        meter.advance(end - start);

        let (report, examples) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
        report.checked += end - start;
        report.wrong += mismatches.len() as u64;
        examples.extend(mismatches);
        while examples.len() > MOST_EXAMPLES {
            examples.pop_last();
        }
    });
    let (report, examples) = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    Report { examples: examples.into_values().collect(), ..report }
}
