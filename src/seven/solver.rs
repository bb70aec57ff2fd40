//! Joins the table and live search.

use std::fmt;
use std::io::{self, Read, Write};

use super::answer::Answer;
use super::judge::Judge;
use super::state::Case;
use super::table::Table;
use super::{cases, live};
use crate::judge::{self, Input, JudgeError, Stats};
use crate::table::{Game, Stored, TableError, TableInfo, Tables};
use crate::verify::{self, Mismatch, Report, Selection};
use crate::work::Work;

/// Answers cases from a table, and by live search outside it. Threads can share one.
pub struct Solver<'t> {
    table: Option<Table<'t>>,
}

impl<'t> Solver<'t> {
    /// Uses the embedded table, if the build found one.
    pub fn embedded() -> Self {
        Self { table: Stored::embedded(Game::Seven).and_then(Table::new) }
    }

    /// Uses no table.
    pub fn live() -> Self {
        Self { table: None }
    }

    /// Uses this game's table among `tables`.
    ///
    /// # Errors
    ///
    /// The file's contents do not fit its header.
    pub fn new(tables: &'t Tables) -> Result<Self, TableError> {
        Ok(Self { table: tables.load(Game::Seven, Table::new)? })
    }

    /// The answer to any case.
    pub fn answer(&self, case: &Case) -> Answer {
        self.probe(case).unwrap_or_else(|| live::answer(case))
    }

    /// The table's answer, in constant time, or `None` if it has none.
    #[inline]
    pub fn probe(&self, case: &Case) -> Option<Answer> {
        self.table.as_ref()?.probe(case)
    }

    /// Answers the judge's input in constant memory. `output` is flushed before every read.
    ///
    /// # Errors
    ///
    /// A line is faulty, or reading or writing fails.
    pub fn judge(&self, input: Input<impl Read>, output: impl Write) -> Result<Stats, JudgeError> {
        judge::run(Judge::new(self.table.as_ref()), input, output)
    }

    /// Describes the table, if there is one.
    pub fn info(&self) -> Option<TableInfo> {
        self.table.as_ref().map(Table::info)
    }

    /// Compares the table, if there is one, with live search.
    pub fn verify(&self, selection: Selection, work: Work) -> Option<Report> {
        let index = &self.table.as_ref()?.index;
        Some(verify::run(index.entries() as u64, selection, work, |entry| {
            let case = index.case(entry as usize);
            Mismatch::between(self.probe(&case), live::answer(&case), || case.to_string())
        }))
    }

    /// Writes every case of the table as judge input. `None` if there is no table.
    pub fn write_all_cases(&self, output: impl Write) -> Option<io::Result<()>> {
        Some(cases::write_all(&self.table.as_ref()?.index, output))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").field("table", &self.info()).finish()
    }
}
