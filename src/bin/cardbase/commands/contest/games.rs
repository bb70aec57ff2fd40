//! What the games tell to the commands for contests.

use cardbase::contest::Problem;
use cardbase::orko::{self, Orko, OrkoProblem, Ranks};
use cardbase::request::Result;
use cardbase::request::grammar::Args;
use cardbase::request::grammar::flag::{DECK, JUDGE, TRICKS};
use cardbase::seven::{self, Seven, SevenProblem};
use cardbase::{CaseFilter, Solvable};

/// A game that has a judge.
pub trait ContestCli: Solvable {
    type Problem: Problem<Game = Self>;

    /// The cases that the flags ask for.
    fn filter(args: &Args) -> Result<impl CaseFilter<Self>>;

    /// The problem with the bounds that the flags ask for.
    fn problem(args: &Args) -> Result<Self::Problem>;
}

impl ContestCli for Seven {
    type Problem = SevenProblem;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>> {
        Ok(seven::Filter { deck: args.parsed(DECK)?, for_judge: args.has(JUDGE) })
    }

    fn problem(args: &Args) -> Result<SevenProblem> {
        args.parsed(DECK).map(SevenProblem)
    }
}

impl ContestCli for Orko {
    type Problem = OrkoProblem;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>> {
        if args.ranks()? != Ranks::JUDGE {
            args.forbid(&[JUDGE], "other --ranks than 5")?;
        }
        Ok(orko::Filter { ranks: args.ranks()?, tricks: args.number(TRICKS, 0..=u8::MAX)? })
    }

    fn problem(args: &Args) -> Result<OrkoProblem> {
        args.ranks().map(OrkoProblem)
    }
}
