//! Answers that wait to be written, with gaps for the cases that are still to be searched.

use std::io::{self, Write};

use super::Format;
use crate::work::Work;

pub struct Pending<F: Format> {
    pub answers: Vec<u8>,
    /// Each with the length of `answers` when it came.
    searches: Vec<(usize, F::Case)>,
}

impl<F: Format> Pending<F> {
    pub fn new() -> Self {
        Self { answers: Vec::new(), searches: Vec::new() }
    }

    pub fn add_search(&mut self, case: F::Case) {
        self.searches.push((self.answers.len(), case));
    }

    /// Shares the searches among the threads, and writes all answers in order as they come.
    pub fn flush(&mut self, format: &F, work: Work, output: &mut impl Write) -> io::Result<()> {
        let end_of =
            |searches: usize| searches.checked_sub(1).map_or(0, |last| self.searches[last].0);
        let per_job = format.searches_per_job();
        let answer_job = |_: &mut (), job: usize| {
            let (mut text, mut copied) = (Vec::new(), end_of(job * per_job));
            for (gap, case) in self.searches[job * per_job..].iter().take(per_job) {
                text.extend_from_slice(&self.answers[copied..*gap]);
                format.search(case, &mut text);
                copied = *gap;
            }
            text
        };
        let mut write = |text: &[u8]| output.write_all(text).and_then(|()| output.flush());
        let jobs = self.searches.len().div_ceil(per_job);
        work.in_order(jobs, jobs, answer_job, |text| write(&text))?;
        write(&self.answers[end_of(self.searches.len())..])?;
        self.answers.clear();
        self.searches.clear();
        Ok(())
    }
}
