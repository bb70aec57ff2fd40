//! Answers that wait to be written, with gaps for the cases that are still to be searched.

use std::io::Write;

use super::error::JudgeError;
use super::format::Format;
use crate::base::Work;

pub struct Pending<F: Format> {
    pub answers: Vec<u8>,
    searches: Vec<Search<F::Case>>,
}

struct Search<C> {
    case: C,
    line: u64,
    /// The length of `answers` when it came.
    gap: usize,
}

impl<F: Format> Pending<F> {
    pub fn new() -> Self {
        Self { answers: Vec::new(), searches: Vec::new() }
    }

    pub fn add_search(&mut self, case: F::Case, line: u64) {
        self.searches.push(Search { case, line, gap: self.answers.len() });
    }

    /// Shares the searches among the threads, and writes all answers in order as they come.
    pub fn flush(
        &mut self,
        format: &F,
        work: Work,
        output: &mut impl Write,
    ) -> Result<(), JudgeError> {
        let end_of =
            |searches: usize| searches.checked_sub(1).map_or(0, |last| self.searches[last].gap);
        let per_job = format.searches_per_job();
        let answer_job = |_: &mut (), job: usize| {
            let (mut text, mut copied) = (Vec::new(), end_of(job * per_job));
            for Search { case, line, gap } in self.searches[job * per_job..].iter().take(per_job) {
                text.extend_from_slice(&self.answers[copied..*gap]);
                if let Err(cause) = format.search(case, &mut text) {
                    return (text, Err(JudgeError::Stopped { number: *line, cause }));
                }
                copied = *gap;
            }
            (text, Ok(()))
        };
        let mut write = |text: &[u8]| {
            output.write_all(text).and_then(|()| output.flush()).map_err(JudgeError::Write)
        };
        let jobs = self.searches.len().div_ceil(per_job);
        work.in_order(jobs, jobs, answer_job, |(text, ending)| {
            JudgeError::first_of(write(&text), ending)
        })?;
        write(&self.answers[end_of(self.searches.len())..])?;
        self.answers.clear();
        self.searches.clear();
        Ok(())
    }
}
