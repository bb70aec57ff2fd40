//! What a game gives to the commands, and the list of games.
//!
//! This is for cardbase's own programs. It may change in any release.

use std::io::{self, Read, Write};
use std::str::FromStr;

pub use crate::contest::*;
use crate::error::StateError;
use crate::judge::{Input, JudgeError, Stats};
pub use crate::orko::rules::{Orko, Wish as OrkoWish};
pub use crate::random::fresh_seed;
pub use crate::seven::rules::{Seven, Wish as SevenWish};
use crate::solver::Solver;
pub use crate::table::prepare_folder;
use crate::table::{Game, Stored, TableFile, TableInfo};
pub use crate::talk::{Line, Listener, reply_in_order};
use crate::text::words::{choices, one_of};
use crate::verify::{Report, Selection};
use crate::work::Work;
pub use crate::work::memory::has_room;

/// One game, as everything that is written once for all games sees it.
pub trait Rules: Sized + 'static {
    /// Its name.
    const GAME: Game;
    /// What answering judge input depends on besides its text, such as the size of the deck.
    type Variant: Copy;
    /// Which cases to write.
    type Wish;
    /// What a table may cover.
    type Coverage: Copy + Default;
    /// An opened table.
    type Table: Send + Sync;
    /// What live search keeps from one state to the next.
    type Search: Default + Send + Sync;

    /// Makes a table.
    fn generate(coverage: Self::Coverage, work: Work) -> TableFile;

    /// The most bytes that [`Self::generate`] takes.
    fn memory_to_generate(coverage: Self::Coverage) -> usize;

    /// `None` if the payload does not fit the header.
    fn open(stored: Stored) -> Option<Self::Table>;

    /// What a table covers.
    fn coverage(table: &Self::Table) -> Self::Coverage;

    /// Describes a table.
    fn info(table: &Self::Table) -> TableInfo;

    /// Compares a table with live search.
    fn verify(table: &Self::Table, selection: Selection, work: Work) -> Report;

    /// Answers the judge's input.
    fn judge(
        solver: &Solver<Self>,
        variant: Self::Variant,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError>;

    /// Writes cases as judge input.
    fn write_cases(
        solver: &Solver<Self>,
        wish: Self::Wish,
        selection: Selection,
        work: Work,
        output: impl Write,
    ) -> Result<(), CasesError>;
}

/// Why the cases wished for were not written.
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

impl FromStr for Game {
    type Err = StateError;

    fn from_str(name: &str) -> Result<Self, StateError> {
        one_of(name, Self::ALL)
    }
}

/// `seven or orko`.
pub fn game_names() -> String {
    choices(Game::ALL)
}

/// A job that can be done for the game `G`, and gives a `T`.
pub trait Job<G, T> {
    /// Does it.
    fn run(self) -> T;
}

/// Does `job` for the game that is named. A new game does not compile until every job takes it.
pub fn dispatch<T>(game: Game, job: impl Job<Seven, T> + Job<Orko, T>) -> T {
    match game {
        Game::Seven => Job::<Seven, T>::run(job),
        Game::Orko => Job::<Orko, T>::run(job),
    }
}
