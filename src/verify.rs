//! Drives the comparison of a table's entries with live search.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::judge::{Format, LOOKAHEAD};
use crate::random::Random;
use crate::work::Work;

pub const ENTRIES_PER_JOB: usize = 4096;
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

impl Selection {
    /// The seed of whatever else a verification draws.
    pub(crate) fn seed(self) -> u64 {
        match self {
            Self::All => 0,
            Self::Random { seed, .. } => seed,
        }
    }
}

/// The result of comparing a table with live search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The number of entries compared.
    pub checked: u64,
    /// The number of disagreements.
    pub wrong: u64,
    /// The first ten of them, in the table's order.
    pub examples: Vec<Mismatch>,
}

impl Report {
    /// Adds what a check besides that of the entries has found.
    pub(crate) fn add(&mut self, mismatches: impl IntoIterator<Item = Mismatch>) {
        for mismatch in mismatches {
            self.wrong += 1;
            self.examples.extend((self.examples.len() < MOST_EXAMPLES).then_some(mismatch));
        }
    }
}

/// A state on which the table, live search and plain minimax do not all agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The state, as a line for `cardbase seven` or as options for `cardbase advise orko`.
    pub case: String,
    /// The table's answer, or `None` if its bytes make no answer.
    pub table: Option<String>,
    /// The answer of live search.
    pub live: String,
    /// The answer of plain minimax, if it was asked.
    pub minimax: Option<String>,
}

impl Mismatch {
    pub(crate) fn new(case: impl Display, table: Option<impl Display>, live: impl Display) -> Self {
        let table = table.map(|answer| answer.to_string());
        Self { case: case.to_string(), table, live: live.to_string(), minimax: None }
    }
}

/// Gives `compare` the selected entries, some thousands at a time. It returns the mismatches
/// by entry. A sample as large as the table takes all of it.
pub fn entries(
    entries: u64,
    selection: Selection,
    work: Work,
    compare: impl Fn(&[u64]) -> Vec<(u64, Mismatch)> + Sync,
) -> Report {
    let (count, seed) = match selection {
        Selection::Random { count, seed } if count < entries => (count, Some(seed)),
        _ => (entries, None),
    };
    let meter = work.meter(count);
    let found = Mutex::new((Report::default(), BTreeMap::new()));
    work.for_each((0..count).step_by(ENTRIES_PER_JOB), |start| {
        let end = count.min(start + ENTRIES_PER_JOB as u64);
        let chosen = (start..end)
            .map(|turn| seed.map_or(turn, |seed| Random::skipping(seed, turn).below(entries)));
        let mismatches = compare(&chosen.collect::<Vec<_>>());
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

/// Sends `text`, a line for each case, through the clean-line path. Gives the number and the
/// answer of each line whose answer is not that line of `probed`, which the probe has given.
pub fn clean_path_faults(
    format: &impl Format,
    mut text: Vec<u8>,
    probed: &[u8],
) -> Vec<(usize, Option<String>)> {
    text.extend([0; LOOKAHEAD]);
    let mut answers = Vec::new();
    format.answer_clean_lines(&text, u64::MAX, &mut answers);
    if answers == probed {
        return Vec::new();
    }
    let [answers, probed] = [&answers, probed].map(String::from_utf8_lossy);
    // Where the path stops, its first missing answer stands for all the rest.
    let answers = answers.lines().map(Some).chain([None]);
    let lines = answers.zip(probed.lines()).enumerate();
    lines
        .filter(|&(_, (answer, probed))| answer != Some(probed))
        .map(|(line, (answer, _))| (line, answer.map(String::from)))
        .collect()
}
