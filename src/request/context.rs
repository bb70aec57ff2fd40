//! All that a command is given by its caller.

use std::fmt::Display;
use std::io::{Read, Write};
use std::sync::Arc;

use super::failure::{Failure, Result};
use super::grammar::{Args, flag};
use crate::base::text::quote;
use crate::base::{Control, fresh_seed};
use crate::games::Solvers;
use crate::judge::Input;
use crate::solver::{Solvable, Solver};

/// A command's flags, its tables, and where it tells of its work.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The words after its name.
    pub args: &'a Args,
    /// The tables.
    pub solvers: &'a Solvers,
    /// Gets the fraction done of a long search.
    pub progress: &'a (dyn Fn(f64) + Sync),
    /// Gets each message that is no failure.
    pub on_note: &'a Arc<dyn Fn(&str) + Send + Sync>,
}

/// The input of a command, and the output of one that answers line by line.
pub struct Streams<'a> {
    /// The input.
    pub input: Input<Box<dyn Read + 'a>>,
    /// Whether all of it is there already, so that nobody waits for the reply to a line.
    pub is_whole: bool,
    /// The output.
    pub output: &'a mut dyn Write,
}

impl Solvers {
    /// New ones with the same tables, as `--live` and `--threads` ask.
    ///
    /// # Errors
    ///
    /// The number of threads is wrong.
    pub fn as_asked(&self, args: &Args) -> Result<Self> {
        Ok(self.with(args.has(flag::LIVE), args.threads()?))
    }
}

impl<'a> Request<'a> {
    /// The game's solver.
    ///
    /// # Errors
    ///
    /// Its table is damaged, or this build embeds none and it has not been given.
    pub fn solver<G: Solvable>(self) -> Result<&'a Solver<G>> {
        let solver = self.solvers.get::<G>()?;
        let is_awaited =
            !cfg!(feature = "tables") && solver.table.is_none() && !self.args.has(flag::LIVE);
        if is_awaited { Err(Failure::NoTable(G::GAME)) } else { Ok(solver) }
    }

    /// `--seed`, or else 0. A seed that is asked for as `random` is noted, so call this once.
    ///
    /// # Errors
    ///
    /// It is no number.
    pub fn seed(self) -> Result<u64> {
        if self.args.text(flag::SEED).is_some_and(|seed| seed == "random") {
            let seed = fresh_seed();
            self.note(format_args!("seed {seed}"));
            return Ok(seed);
        }
        Ok(self.args.number(flag::SEED, 0..=u64::MAX)?.unwrap_or(0))
    }

    pub(super) fn control(self) -> Result<Control<'a>> {
        let control = Control::default().with_progress(self.progress);
        Ok(self.args.time_limit()?.into_iter().fold(control, Control::with_time_limit))
    }

    pub(super) fn note(self, text: impl Display) {
        (self.on_note)(&text.to_string());
    }

    pub(super) fn on_title(self) -> impl Fn(u64, &str) + Send + Sync + 'static {
        let on_note = Arc::clone(self.on_note);
        move |number, title| {
            on_note(&format!("line {number} is skipped as a title: {}", quote(title)))
        }
    }
}
