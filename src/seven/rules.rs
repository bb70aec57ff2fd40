//! Seven and a half as the shared code sees it.

use std::io::{Read, Write};

pub use super::contest::wish::Wish;
use super::solver::Solver;
use super::table::Table;
use super::table::coverage::Coverage;
use crate::games::{CasesError, Rules};
use crate::judge::{Input, JudgeError, Stats};
use crate::table::{Game, Stored, TableFile, TableInfo};
use crate::verify::{Report, Selection};
use crate::work::Work;

/// Stands for Seven and a half in generic code.
pub enum Seven {}

impl Rules for Seven {
    const GAME: Game = Game::Seven;
    type Variant = ();
    type Wish = Wish;
    type Coverage = Coverage;
    type Table = Table;
    type Search = ();

    fn generate(coverage: Coverage, work: Work) -> TableFile {
        super::generate(coverage, work)
    }

    fn memory_to_generate(coverage: Coverage) -> usize {
        coverage.memory()
    }

    fn open(stored: Stored) -> Option<Table> {
        Table::new(stored)
    }

    fn coverage(table: &Table) -> Coverage {
        Coverage(table.index)
    }

    fn info(table: &Table) -> TableInfo {
        table.stored.info(Self::coverage(table).to_string(), table.index.entries() as u64)
    }

    fn verify(table: &Table, selection: Selection, work: Work) -> Report {
        super::verify::verify(table, selection, work)
    }

    fn judge(
        solver: &Solver,
        (): (),
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        solver.judge(input, output)
    }

    fn write_cases(
        solver: &Solver,
        wish: Wish,
        selection: Selection,
        work: Work,
        output: impl Write,
    ) -> Result<(), CasesError> {
        wish.write(solver.table.as_ref().map(|table| table.index), selection, work, output)
    }
}
