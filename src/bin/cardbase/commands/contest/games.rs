//! What the games tell to the commands for contests.

use cardbase::contest::Problem;
use cardbase::orko::{self, Orko, OrkoProblem, Ranks};
use cardbase::request::Failure;
use cardbase::request::commands::ADVISE;
use cardbase::request::grammar::Args;
use cardbase::request::grammar::flag::{DECK, JUDGE, TRICKS};
use cardbase::seven::{self, Seven, SevenProblem};
use cardbase::{CaseFilter, Solvable, request};

use crate::screens;
use crate::shell::output::PROGRAM;

/// A game that has a judge.
pub trait ContestCli: Solvable {
    type Problem: Problem<Game = Self>;

    /// The cases that the flags ask for.
    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure>;

    /// The problem with the bounds that the flags ask for.
    fn problem(args: &Args) -> Result<Self::Problem, Failure>;

    /// Why the answer to a case is right, for a solution that printed the line `got`.
    fn explain(case: &Case<Self>, got: &str) -> String;
}

pub type Case<G> = <<G as ContestCli>::Problem as Problem>::Case;

fn advice(words: &[&str]) -> String {
    let args = Args::parse(PROGRAM, &ADVISE, words[1..].iter().map(Into::into));
    let text = args.and_then(|args| screens::text(&request(words, "")?, &args));
    text.unwrap_or_else(|failure| failure.to_string())
}

impl ContestCli for Seven {
    type Problem = SevenProblem;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        Ok(seven::Filter { deck: args.parsed(DECK)?, for_judge: args.has(JUDGE) })
    }

    fn problem(args: &Args) -> Result<SevenProblem, Failure> {
        args.parsed(DECK).map(SevenProblem)
    }

    fn explain(case: &seven::Case, got: &str) -> String {
        let (hand, stand) =
            (case.first.into(), seven::Solver::live().answer(case).stand.to_string());
        // Drawing ends in standing, so a wrong chance of standing is the first thing to mend.
        match got.split_whitespace().nth(1).is_some_and(|printed| printed != stand) {
            true => screens::seven::dealer::text(
                &hand,
                &case.deck,
                &seven::dealer_endings(&hand, &case.deck),
            ),
            false => advice(&[
                "advise",
                "seven",
                "--hand",
                &hand.to_string(),
                "--deck",
                &case.deck.to_string(),
            ]),
        }
    }
}

impl ContestCli for Orko {
    type Problem = OrkoProblem;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        if args.ranks()? != Ranks::JUDGE {
            args.forbid(&[JUDGE], "other --ranks than 5")?;
        }
        Ok(orko::Filter { ranks: args.ranks()?, tricks: args.number(TRICKS, 0..=u8::MAX)? })
    }

    fn problem(args: &Args) -> Result<OrkoProblem, Failure> {
        args.ranks().map(OrkoProblem)
    }

    fn explain(deal: &Case<Self>, _: &str) -> String {
        let [hand, against] =
            [deal.position().hand(), deal.position().against()].map(|it| it.to_string());
        advice(&["advise", "orko", "--why", "--hand", &hand, "--against", &against])
    }
}
