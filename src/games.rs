//! The list of games, with a solver for each.

use std::any::Any;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::base::text::one_of;
use crate::base::{StateError, Work};
use crate::orko::Orko;
use crate::seven::Seven;
use crate::siete::Siete;
use crate::solver::{Solvable, Solver};
use crate::table::{Game, TableError, TableInfo, Tables};
use crate::verify::{Report, Selection};
use crate::whist::Whist;
use crate::whist::german::German;

/// The solvers of all games, each opened when it is first needed. Threads can share them. The
/// default has the embedded tables.
#[derive(Debug, Default)]
pub struct Solvers {
    tables: Tables,
    is_live: bool,
    threads: Option<NonZeroUsize>,
    opened: [OnceLock<Box<dyn Any + Send + Sync>>; Game::ALL.len()],
}

impl Solvers {
    /// With these tables, and the embedded ones for the other games.
    pub fn new(tables: Tables) -> Self {
        Self { tables, ..Self::default() }
    }

    /// Takes these tables too, in place of any that it has for their games.
    pub fn add(&mut self, tables: &Tables) {
        self.tables.files.splice(..0, tables.files.clone());
        self.opened = Default::default();
    }

    pub(crate) fn with(&self, is_live: bool, threads: Option<NonZeroUsize>) -> Self {
        Self { is_live, threads, ..Self::new(self.tables.clone()) }
    }

    /// The solver of one game.
    ///
    /// # Errors
    ///
    /// The contents of its table do not fit the header.
    pub fn get<G: Solvable>(&self) -> Result<&Solver<G>, TableError> {
        let place = &self.opened[G::GAME as usize];
        if place.get().is_none() {
            // No search can stand in for the weights of German whist.
            let is_live = self.is_live && G::GAME != Game::German;
            let solver = if is_live { Solver::live() } else { Solver::<G>::new(&self.tables)? };
            let _ =
                place.set(Box::new(self.threads.into_iter().fold(solver, Solver::with_threads)));
        }
        Ok(place.get().and_then(|solver| solver.downcast_ref()).expect("each game has one type"))
    }

    /// Describes a game's table, if it has one.
    ///
    /// # Errors
    ///
    /// As for [`Self::get`].
    pub fn info(&self, game: Game) -> Result<Option<TableInfo>, TableError> {
        Ok(match game {
            Game::Seven => self.get::<Seven>()?.info(),
            Game::Orko => self.get::<Orko>()?.info(),
            Game::Whist => self.get::<Whist>()?.info(),
            Game::Siete => self.get::<Siete>()?.info(),
            Game::German => self.get::<German>()?.info(),
        })
    }

    /// [`Solver::verify`] for a game.
    ///
    /// # Errors
    ///
    /// As for [`Self::get`].
    pub fn verify(
        &self,
        game: Game,
        which: Selection,
        work: Work,
    ) -> Result<Option<Report>, TableError> {
        Ok(match game {
            Game::Seven => self.get::<Seven>()?.verify(which, work),
            Game::Orko => self.get::<Orko>()?.verify(which, work),
            Game::Whist => self.get::<Whist>()?.verify(which, work),
            Game::Siete => self.get::<Siete>()?.verify(which, work),
            Game::German => None,
        })
    }
}

impl FromStr for Game {
    type Err = StateError;

    fn from_str(name: &str) -> Result<Self, StateError> {
        one_of(name, Self::ALL)
    }
}
