//! Cases from a chosen deck, or only those that the judge may send.

use std::io::{self, Write};

use crate::base::Work;
use crate::seven::cases::{all_cases, entries, random_cases, write};
use crate::seven::live;
use crate::seven::solver::{Seven, Solver};
use crate::seven::state::{Case, Deck};
use crate::solver::{CaseFilter, CasesError};
use crate::verify::Selection;

const CASES_PER_JOB: usize = 4096;

/// Which cases to write.
#[derive(Clone, Copy)]
pub struct Filter {
    /// The deck that they are drawn from. The default is the full one, or the table's for all.
    pub deck: Option<Deck>,
    /// Whether to keep to what the judge may send.
    pub for_judge: bool,
}

impl CaseFilter<Seven> for Filter {
    fn write(
        self,
        solver: &Solver,
        selection: Selection,
        work: Work,
        output: impl Write,
    ) -> Result<(), CasesError> {
        let written = match (selection, self.deck) {
            (Selection::Random { count, seed }, deck) => {
                let cases = random_cases(deck.unwrap_or(Deck::FULL), seed)?;
                write(
                    count,
                    cases.filter(|case| !self.for_judge || !live::is_excluded(case)),
                    output,
                )
            }
            (Selection::All, Some(deck)) => self.write_all(all_cases(deck)?, work, output),
            (Selection::All, None) => {
                let table = solver.table.as_ref().ok_or(CasesError::NotCovered)?;
                self.write_all(entries(table.index), work, output)
            }
        };
        written.map_err(CasesError::Write)
    }
}

impl Filter {
    /// For the judge all are solved first, as the number of those that it may send comes first.
    fn write_all(
        self,
        cases: impl Iterator<Item = Case> + Clone + Send,
        work: Work,
        output: impl Write,
    ) -> io::Result<()> {
        let count = cases.clone().count();
        if !self.for_judge {
            return write(count as u64, cases, output);
        }
        let mut verdicts = vec![false; count];
        let (meter, mut rest) = (work.meter(count as u64), cases.clone());
        let jobs = verdicts.chunks_mut(CASES_PER_JOB);
        let jobs =
            jobs.map(|verdicts| (rest.by_ref().take(verdicts.len()).collect::<Vec<_>>(), verdicts));
        work.for_each(jobs, |(cases, verdicts)| {
            verdicts
                .iter_mut()
                .zip(&cases)
                .for_each(|(is_allowed, case)| *is_allowed = !live::is_excluded(case));
            meter.advance(cases.len() as u64);
        });
        let count = verdicts.iter().filter(|&&is_allowed| is_allowed).count();
        write(count as u64, cases.zip(verdicts).filter_map(|(case, is)| is.then_some(case)), output)
    }
}
