//! What the commands need of a game.

use std::fs::File;
use std::io::Write;

use cardbase::games::{CaseFilter, Problem, Solvable};
use cardbase::{Input, JudgeError, Solver, Stats};

use crate::dialogue::batch::Adviser;
use crate::dialogue::session::{Deal, Session};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::Syntax;

pub type Judged = Result<Stats, JudgeError>;

pub trait Judge: Fn(Input<File>, &mut dyn Write) -> Judged {}
impl<F: Fn(Input<File>, &mut dyn Write) -> Judged> Judge for F {}

/// Each method reads the game's own flags, asks the library, and picks a screen.
pub trait GameCli: Solvable {
    /// The command that has the game's name, and answers judge input.
    const ANSWER: Syntax;
    /// How many cases `cases` writes if it is not told.
    const USUAL_CASES: u64;

    /// What answers judge input, and whether a case can take long enough to want progress shown.
    fn judge(args: &Args, solver: &Solver<Self>) -> Result<(impl Judge, bool), Failure>;

    /// The cases that the flags of `cases` ask for.
    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure>;

    /// A command that answers a case that `verify` has printed.
    fn command_for(case: &str) -> String;

    fn advice(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;

    fn batch(args: &Args, solver: &Solver<Self>) -> Result<impl Adviser, Failure>;

    fn session(args: &Args, solver: &Solver<Self>, deal: Deal) -> Result<impl Session, Failure>;

    fn review(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;

    fn stats(args: &Args, solver: &Solver<Self>) -> Result<String, Failure>;
}

/// A game that has a judge.
pub trait ContestCli: GameCli {
    type Problem: Problem<Game = Self>;

    /// The problem with the bounds that the flags ask for.
    fn problem(args: &Args) -> Result<Self::Problem, Failure>;

    /// Why the answer to a case is right, for a solution that printed the line `got`.
    fn explain(solver: &Solver<Self>, case: &Case<Self>, got: &str) -> String;
}

pub type Case<G> = <<G as ContestCli>::Problem as Problem>::Case;
