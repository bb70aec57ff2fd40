//! Orko as the shared code sees it.

use std::io::{Read, Write};

pub use super::contest::wish::Wish;
use super::live::Live;
use super::ranks::Ranks;
use super::solver::Solver;
use super::table::Table;
use super::table::coverage::Coverage;
use crate::control::Control;
use crate::games::{CasesError, Rules};
use crate::judge::{Input, JudgeError, Stats};
use crate::table::{Game, Stored, TableFile, TableInfo};
use crate::verify::{Report, Selection};
use crate::work::Work;

/// Stands for Orko in generic code.
pub enum Orko {}

impl Rules for Orko {
    const GAME: Game = Game::Orko;
    type Variant = (Ranks, Control<'static>);
    type Wish = Wish;
    type Coverage = Coverage;
    type Table = Table;
    type Search = Live;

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
        table.coverage()
    }

    fn info(table: &Table) -> TableInfo {
        table.info()
    }

    fn verify(table: &Table, selection: Selection, work: Work) -> Report {
        super::verify::verify(table, selection, work)
    }

    fn judge(
        solver: &Solver,
        (ranks, control): Self::Variant,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        solver.judge_with(ranks, control, input, output)
    }

    fn write_cases(
        solver: &Solver,
        wish: Wish,
        selection: Selection,
        _: Work,
        output: impl Write,
    ) -> Result<(), CasesError> {
        wish.write(solver, selection, output)
    }
}
