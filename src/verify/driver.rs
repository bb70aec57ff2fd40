//! Shares a table's entries among the threads, and collects the mismatches.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::report::{MOST_EXAMPLES, Mismatch, Report, Selection};
use crate::base::random::Random;
use crate::base::work::Work;
use crate::judge::{CleanLines, LOOKAHEAD};

pub const ENTRIES_PER_JOB: usize = 4096;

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
    answer_lines: impl Fn(&[u8], &mut Vec<u8>) -> CleanLines,
    mut text: Vec<u8>,
    probed: &[u8],
) -> Vec<(usize, Option<String>)> {
    text.extend([0; LOOKAHEAD]);
    let mut answers = Vec::new();
    answer_lines(&text, &mut answers);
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
