//! Shares a table's entries among the threads, and collects the mismatches.

use std::ops::Range;
use std::sync::Mutex;

use super::report::{MOST_EXAMPLES, Mismatch, Report};
use crate::base::{Meter, Random, Work, lock};
use crate::judge::{CleanLines, LOOKAHEAD};

pub const ENTRIES_PER_JOB: usize = 4096;

/// Mismatches, each with its entry.
pub type Found = Vec<(u64, Mismatch)>;

/// Counts, and the mismatches of the lowest entries.
#[derive(Default)]
pub struct Findings {
    pub checked: u64,
    wrong: u64,
    examples: Found,
}

impl Findings {
    pub fn add(&mut self, entry: u64, mismatch: Mismatch) {
        self.wrong += 1;
        self.keep(entry, mismatch);
    }

    fn keep(&mut self, entry: u64, mismatch: Mismatch) {
        self.examples.insert(self.examples.partition_point(|it| it.0 < entry), (entry, mismatch));
        self.examples.truncate(MOST_EXAMPLES);
    }
}

/// One verification in progress.
pub struct Tally<'a> {
    work: Work<'a>,
    meter: Meter<'a>,
    found: Mutex<Findings>,
}

impl<'a> Tally<'a> {
    /// For so many entries in all.
    pub fn new(entries: u64, work: Work<'a>) -> Self {
        Self { work, meter: work.meter(entries), found: Mutex::default() }
    }

    /// Gives `compare` the `numbers` on all threads, some thousands of entries at a time. Each
    /// number stands for `entries_each`.
    pub fn check(
        &self,
        numbers: Range<u64>,
        entries_each: u64,
        compare: impl Fn(Range<u64>) -> Found + Sync,
    ) {
        let per_job = ENTRIES_PER_JOB as u64 / entries_each;
        self.work.for_each(numbers.clone().step_by(per_job as usize), |start| {
            let end = numbers.end.min(start + per_job);
            let mut findings =
                Findings { checked: (end - start) * entries_each, ..Findings::default() };
            compare(start..end).into_iter().for_each(|(entry, found)| findings.add(entry, found));
            self.add(findings);
        });
    }

    pub fn add(&self, findings: Findings) {
        self.meter.advance(findings.checked);
        let mut all = lock(&self.found);
        all.checked += findings.checked;
        all.wrong += findings.wrong;
        findings.examples.into_iter().for_each(|(entry, found)| all.keep(entry, found));
    }

    pub fn report(self) -> Report {
        let Findings { checked, wrong, examples } = std::mem::take(&mut *lock(&self.found));
        Report { checked, wrong, examples: examples.into_iter().map(|(_, it)| it).collect() }
    }
}

/// Gives `compare` a sample of the entries. One as large as the table takes all of it.
pub fn sample(
    entries: u64,
    count: u64,
    seed: u64,
    work: Work,
    compare: impl Fn(&[u64]) -> Found + Sync,
) -> Report {
    let chosen =
        |turn| if count < entries { Random::skipping(seed, turn).below(entries) } else { turn };
    let tally = Tally::new(count.min(entries), work);
    tally.check(0..count.min(entries), 1, |turns| compare(&Vec::from_iter(turns.map(chosen))));
    tally.report()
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
