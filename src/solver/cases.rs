//! Makes up input for a game.

use std::io::{self, Write};

use super::lookup::Solver;
use super::solvable::Solvable;
use crate::base::error::StateError;
use crate::base::work::Work;
use crate::verify::Selection;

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
