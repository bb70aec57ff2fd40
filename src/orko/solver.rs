//! The public face of the table and live search.

use std::fmt;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;

use super::advice::{self, Advice};
use super::cards::Ranks;
use super::cases;
use super::engine::Engine;
use super::index::Inverse;
use super::judge::Judge;
use super::live::Live;
use super::state::Position;
use super::table::Table;
use crate::judge::{self, Input, JudgeError, Stats};
use crate::table::{Game, Stored, TableError, TableInfo, Tables};
use crate::verify::{self, Mismatch, Report, Selection};
use crate::work::Work;

/// Answers positions from a table, and by live search outside it. Threads can share one.
///
/// The first search allocates a cache, which later searches reuse: keep the solver.
pub struct Solver<'t> {
    engine: Engine<'t>,
}

impl<'t> Solver<'t> {
    /// Uses the embedded table, if the build found one.
    pub fn embedded() -> Self {
        Self::with_table(Stored::embedded(Game::Orko).and_then(Table::new))
    }

    /// Uses no table.
    pub fn live() -> Self {
        Self::with_table(None)
    }

    /// Uses this game's table among `tables`.
    ///
    /// # Errors
    ///
    /// The file's contents do not fit its header.
    pub fn new(tables: &'t Tables) -> Result<Self, TableError> {
        tables.load(Game::Orko, Table::new).map(Self::with_table)
    }

    fn with_table(table: Option<Table<'t>>) -> Self {
        Self { engine: Engine { table, live: Live::default() } }
    }

    /// Gives a hard search at most this many threads, and not one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.engine.live.work = Work::default().with_threads(threads);
        self
    }

    /// The tricks that the player to move takes from now on, the current one included.
    pub fn answer(&self, position: &Position) -> u8 {
        self.engine.value(position)
    }

    /// The table's answer, in constant time, or `None` if it has none.
    /// It holds only positions in which no card has been led.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<u8> {
        self.engine.probe(position)
    }

    /// The value of every legal card, and a best line.
    ///
    /// ```
    /// use cardbase::orko::{Position, Solver};
    ///
    /// let position = Position::new("R1 R3".parse()?, "R2 G1".parse()?, None)?;
    /// let advice = Solver::embedded().advise(&position);
    /// assert_eq!((advice.tricks, advice.line[0].lead.to_string()), (2, "R3".into()));
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    pub fn advise(&self, position: &Position) -> Advice {
        self.advise_with_progress(position, &|_| ())
    }

    /// [`Self::advise`], calling `progress` with the share done, from 0 to 1.
    pub fn advise_with_progress(
        &self,
        position: &Position,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Advice {
        advice::advise(&self.engine, position, Work::default().with_progress(progress))
    }

    /// Answers the judge's input in constant memory. `output` is flushed before every read.
    ///
    /// # Errors
    ///
    /// A line is faulty, or reading or writing fails.
    pub fn judge(
        &self,
        ranks: Ranks,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        judge::run(Judge::new(&self.engine, ranks), input, output)
    }

    /// Describes the table, if there is one.
    pub fn info(&self) -> Option<TableInfo> {
        self.engine.table.as_ref().map(Table::info)
    }

    /// Compares the table, if there is one, with a live search that uses no table.
    pub fn verify(&self, selection: Selection, work: Work) -> Option<Report> {
        let table = self.engine.table.as_ref()?;
        let inverse = Inverse::new(table.endgame.into());
        let live = Solver::live().with_threads(NonZeroUsize::MIN);
        Some(verify::run(table.entries as u64, selection, work, |entry| {
            let position = inverse.layout(entry as usize).position();
            let Position { hand, against, .. } = position;
            let options = || format!("--ranks 13 --hand \"{hand}\" --against \"{against}\"");
            Mismatch::between(self.probe(&position), live.answer(&position), options)
        }))
    }

    /// Writes every deal of a deck as judge input. `None` if the table does not cover them.
    pub fn write_all_cases(&self, ranks: Ranks, output: impl Write) -> Option<io::Result<()>> {
        let endgame = self.engine.table.as_ref()?.endgame;
        (ranks <= Ranks::JUDGE || ranks.hand_size() <= endgame.into())
            .then(|| cases::write_all(ranks, output))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").field("table", &self.info()).finish()
    }
}
