//! The commands for people who play and study the games.

pub mod advise;
mod batch;
mod keyboard;
mod orko;
pub mod play;
pub mod review;
mod seven;
pub mod stats;

use cardbase::Solver;
use cardbase::games::{Job, dispatch};

use crate::front::Front;
use crate::options::{self, Solvers};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::say;

/// Each game's side of these commands: it reads the flags, asks the library, and picks a screen.
trait Study: Front {
    fn advice(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;

    fn batch(args: &Args, solver: &Solver<Self>) -> Result<impl batch::Adviser, Failure>;

    fn sit_down(args: &Args, solver: &Solver<Self>) -> Result<impl play::Sitting, Failure>;

    fn review(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;

    fn stats(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;
}

#[derive(Clone, Copy)]
enum Command {
    Advise,
    Batch,
    Play,
    Review,
    Stats,
}

impl Command {
    fn run(self, args: &Args) -> Result<(), Failure> {
        dispatch(options::required_game(args)?, Call(self, args))
    }
}

struct Call<'a>(Command, &'a Args);

impl<G: Study> Job<G, Result<(), Failure>> for Call<'_> {
    fn run(self) -> Result<(), Failure> {
        let Self(command, args) = self;
        // Even where no table is read, a bad one is an error.
        let solvers = Solvers::open(args)?;
        let solver = &solvers.get::<G>()?;
        match command {
            Command::Advise => say(G::advice(args, solver)?),
            Command::Batch => batch::answer(args, &G::batch(args, solver)?),
            Command::Play => play::converse(G::sit_down(args, solver)?),
            Command::Review => say(G::review(args, solver)?),
            Command::Stats => say(G::stats(args, solver)?),
        }
    }
}
