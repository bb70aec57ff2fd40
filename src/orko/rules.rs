//! Orko as the shared code sees it.

use std::io::{self, Read, Write};

use super::cards::Ranks;
use super::coverage::Coverage;
use super::live::Live;
use super::solver::Solver;
use super::table::Table;
use crate::games::Rules;
use crate::judge::{Input, JudgeError, Stats};
use crate::table::{Game, Stored, TableFile, TableInfo};
use crate::verify::{Report, Selection};
use crate::work::Work;

/// Stands for Orko in generic code.
pub enum Orko {}

impl Rules for Orko {
    const GAME: Game = Game::Orko;
    type Variant = Ranks;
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
        ranks: Ranks,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        solver.judge(ranks, input, output)
    }

    fn write_random_cases(
        ranks: Ranks,
        count: u64,
        seed: u64,
        output: impl Write,
    ) -> io::Result<()> {
        super::write_random_cases(ranks, count, seed, output)
    }

    fn write_all_cases(
        solver: &Solver,
        ranks: Ranks,
        output: impl Write,
    ) -> Option<io::Result<()>> {
        solver.write_all_cases(ranks, output)
    }
}
