//! A game's table joined with its live search.

use std::fmt;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use super::solvable::Solvable;
use crate::base::{StateError, Work};
use crate::table::{Stored, TableError, TableInfo, Tables};
use crate::verify::{Report, Selection};

/// Answers from a table, and by live search outside it. Threads can share one.
///
/// Name it as [`seven::Solver`](crate::seven::Solver), [`orko::Solver`](crate::orko::Solver),
/// [`whist::Solver`](crate::whist::Solver) or [`siete::Solver`](crate::siete::Solver).
pub struct Solver<G: Solvable> {
    pub(crate) table: Option<G::Table>,
    pub(crate) second_table: Option<G::Table>,
    pub(crate) search: G::Search,
    pub(crate) work: Work<'static>,
}

impl<G: Solvable> Solver<G> {
    /// Uses the embedded table, if the build found one.
    pub fn embedded() -> Self {
        let open = |game| Stored::embedded(game).and_then(G::open);
        Self::with_tables(open(G::GAME), G::SECOND_TABLE.and_then(open))
    }

    /// Uses no table.
    pub fn live() -> Self {
        Self::with_tables(None, None)
    }

    /// Uses this game's table among `tables`.
    ///
    /// # Errors
    ///
    /// The file's contents do not fit its header.
    pub fn new(tables: &Tables) -> Result<Self, TableError> {
        let second = G::SECOND_TABLE.map_or(Ok(None), |game| tables.load(game, G::open));
        Ok(Self::with_tables(tables.load(G::GAME, G::open)?, second?))
    }

    fn with_tables(table: Option<G::Table>, second_table: Option<G::Table>) -> Self {
        Self { table, second_table, search: G::Search::default(), work: Work::default() }
    }

    /// Uses at most this many threads, and not one for each core.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { work: self.work.with_threads(threads), ..self }
    }

    /// Describes the table, if there is one.
    pub fn info(&self) -> Option<TableInfo> {
        self.table.as_ref().map(G::info)
    }

    /// What the table covers, if there is one.
    pub fn coverage(&self) -> Option<G::Coverage> {
        self.table.as_ref().map(G::coverage)
    }

    /// Checks the table, if there is one.
    ///
    /// A random selection is compared with a live search that uses no table, and so is the whole
    /// table if the count is as large. For [`Selection::All`] a trick game is checked by induction,
    /// which is much faster: each entry by one trick of play into the entries already checked.
    pub fn verify(&self, selection: Selection, work: Work) -> Option<Report> {
        G::verify(self.table.as_ref()?, selection, work)
    }

    /// Like [`Self::new`], but the solver keeps its table, so that a struct can hold it alone.
    ///
    /// ```
    /// use cardbase::{Tables, Work, orko};
    ///
    /// struct Server(orko::Solver);
    ///
    /// let file = orko::generate(orko::Coverage::new(4)?, Work::default());
    /// let server = Server(orko::Solver::owning(Tables::from_bytes(file.bytes())?)?);
    /// assert_eq!(server.0.coverage().map(|coverage| coverage.endgame()), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file's contents do not fit its header.
    pub fn owning(tables: Tables) -> Result<Self, TableError> {
        Self::new(&tables)
    }
}

impl<G: Solvable> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").field("table", &self.info()).finish()
    }
}

/// Says which of a game's cases are wanted.
pub trait CaseFilter<G: Solvable> {
    /// Writes them as the game's input.
    fn write(
        self,
        solver: &Solver<G>,
        selection: Selection,
        work: Work,
        output: impl Write,
    ) -> Result<(), CasesError>;
}

/// Why the cases that were asked for were not written.
pub enum CasesError {
    /// All were asked for, and the table lacks some.
    NotCovered,
    /// There are no such cases.
    Impossible(StateError),
    /// The output failed.
    Write(io::Error),
}

impl From<StateError> for CasesError {
    fn from(error: StateError) -> Self {
        Self::Impossible(error)
    }
}

impl From<io::Error> for CasesError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}
