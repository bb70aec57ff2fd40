//! What a game tells to the commands that are the same for all games that have them.

use cardbase::games::{CaseFilter, Problem, Solvable};
use cardbase::{Report, Selection, Solver, Work};

use crate::shell::args::Args;
use crate::shell::failure::Failure;

/// A game that has a table.
pub trait VerifyCli: Solvable {
    /// What all entries agree with in a full check.
    const METHOD: &str = "the rules, by induction";
    /// What a sample is compared with, and what a wrong entry is shown beside.
    const SEARCH: &str = "live search";

    /// Checks the table, if there is one, and gives any lines that go before the verdict.
    fn check(solver: &Solver<Self>, which: Selection, work: Work) -> Option<(Report, String)> {
        Some((solver.verify(which, work)?, String::new()))
    }

    /// A command that answers a case that `verify` has printed.
    fn command_for(case: &str) -> String {
        format!("cardbase advise {} {case}", Self::GAME)
    }
}

/// A game whose input `cases` can make up.
pub trait CasesCli: Solvable {
    /// How many it writes if it is not told.
    const USUAL_CASES: u64;

    /// The cases that the flags ask for.
    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure>;
}

/// A game that has a judge.
pub trait ContestCli: CasesCli {
    type Problem: Problem<Game = Self>;

    /// The problem with the bounds that the flags ask for.
    fn problem(args: &Args) -> Result<Self::Problem, Failure>;

    /// Why the answer to a case is right, for a solution that printed the line `got`.
    fn explain(solver: &Solver<Self>, case: &Case<Self>, got: &str) -> String;
}

pub type Case<G> = <<G as ContestCli>::Problem as Problem>::Case;
