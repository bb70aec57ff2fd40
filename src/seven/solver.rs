//! The solver's side of Seven and a half.

use std::io::{self, Read, Write};

use super::answer::Answer;
use super::generate::coverage::Coverage;
use super::judge::SevenFormat;
use super::state::Case;
use super::table::Table;
use super::verify::verify;
use super::{cases, live};
use crate::base::{Sealed, Work};
use crate::judge::{self, Input, JudgeError, Stats};
use crate::solver::Solvable;
use crate::table::{Game, Stored, TableInfo};
use crate::verify::{Report, Selection};

/// Stands for Seven and a half in generic code.
pub enum Seven {}

impl Sealed for Seven {}

impl Solvable for Seven {
    const GAME: Game = Game::Seven;
    type Coverage = Coverage;
    type Table = Table;
    type Search = ();

    fn open(stored: Stored) -> Option<Table> {
        Table::new(stored)
    }

    fn coverage(table: &Table) -> Coverage {
        Coverage(table.index)
    }

    fn info(table: &Table) -> TableInfo {
        table.stored.info(Self::coverage(table).to_string(), table.index.entries() as u64)
    }

    fn verify(table: &Table, selection: Selection, work: Work) -> Option<Report> {
        Some(verify(table, selection, work))
    }
}

/// Answers cases from a table, and by live search outside it. Threads can share one.
pub type Solver = crate::solver::Solver<Seven>;

impl Solver {
    /// The answer to any case.
    pub fn answer(&self, case: &Case) -> Answer {
        self.probe(case).unwrap_or_else(|| live::answer(case))
    }

    /// The table's answer, in constant time, or `None` if it has none.
    // Inlined, a caller's loop cuts the table into its sections once, which saves a quarter.
    #[inline(always)]
    pub fn probe(&self, case: &Case) -> Option<Answer> {
        self.table.as_ref()?.view().probe(case)
    }

    /// Answers the judge's input in constant memory, on all cores if it is much work.
    /// `output` is flushed before every read that could wait.
    ///
    /// # Errors
    ///
    /// A line is faulty, or reading or writing fails.
    pub fn judge(&self, input: Input<impl Read>, output: impl Write) -> Result<Stats, JudgeError> {
        judge::run(SevenFormat::new(self.table.as_ref()), self.work, input, output)
    }

    /// Writes every case of the table as judge input. `None` if there is no table.
    pub fn write_all_cases(&self, output: impl Write) -> Option<io::Result<()>> {
        let index = self.table.as_ref()?.index;
        Some(cases::write(index.entries() as u64, cases::entries(index), output))
    }
}
