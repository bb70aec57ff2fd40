//! Orko's side of the command line.

mod flags;
mod session;

use std::io::Write;

use cardbase::games::{CaseFilter, Orko, OrkoFilter, OrkoProblem};
use cardbase::orko::{Ranks, Round, Side, Solver};
use cardbase::{Control, Selection};

use self::flags::{position, ranks, searching};
use super::interface::{Case, ContestCli, GameCli, Judge};
use crate::dialogue::batch::{Adviser, Refusal};
use crate::dialogue::session::Session;
use crate::json::Json;
use crate::options;
use crate::screens::orko::{advice, review, stats};
use crate::screens::screen;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;

/// Above this, there are too many deals to solve them all.
const MOST_EXACT_RANKS: u8 = 6;

impl GameCli for Orko {
    const ANSWER: Syntax = Syntax {
        help: "\
Answers Orko: the tricks that the leader takes.

Usage: cardbase orko [FILE] [OPTIONS]

With no FILE, or -, it reads standard input: a line with the leader's half of
the deck for each deal, then a line of stars (optional).

  --ranks N     Each colour has the values 1 to N, at most 13 (default: 5)
  --threads N   Share many deals, or a hard one, among N threads
                (default: all cores)
  --time-limit SECONDS
                Stop at a deal whose search takes longer, and give its bounds
  --live        Use no table
  --stats       Say on standard error how many cases the table answered
  --tables DIR  Use the tables in DIR

Example:
  echo \"G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\" | cardbase orko",
        operands: Operands::One,
    };
    const OWN_FLAGS: &[&str] =
        &["--against", "--led", "--ranks", "--tricks", "--second", "--sample"];

    fn judge(args: &Args, solver: &Solver) -> Result<(impl Judge, bool), Failure> {
        let (ranks, control) = (ranks(args)?, options::control(args)?);
        let judge =
            move |input, output: &mut dyn Write| solver.judge_with(ranks, control, input, output);
        Ok((judge, ranks.get() >= 9))
    }

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        let ranks = ranks(args)?;
        if ranks != Ranks::JUDGE {
            args.forbid(&["--judge"], "other --ranks than 5")?;
        }
        Ok(OrkoFilter { ranks, tricks: args.number("--tricks", 0..=u8::MAX)? })
    }

    fn command_for(case: &str) -> String {
        format!("cardbase advise orko {case}")
    }

    fn advice(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let position = position(args)?;
        let advice = searching(options::control(args)?, |how| solver.advise_with(&position, how))?;
        Ok(screen(args, || advice::json(&position, &advice), || advice::text(&position, &advice)))
    }

    fn batch(args: &Args, solver: &Solver) -> Result<impl Adviser, Failure> {
        let (ranks, control) = (ranks(args)?, options::control(args)?);
        Ok(Batch { solver, ranks, control })
    }

    fn session(args: &Args, solver: &Solver) -> Result<impl Session, Failure> {
        session::OrkoSession::new(args, solver)
    }

    fn review(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let (start, played) = (position(args)?, options::required(args, "--played")?);
        // A card of a larger deck is refused like any other, with its place in the game.
        let round = Round::replay(start, Ranks::MOST.read_cards(&played)?)
            .map_err(|error| Failure::Fault(format!("illegal play: {error}")))?;
        let review = searching(options::control(args)?, |how| solver.review_with(&round, how))?;
        Ok(screen(args, || review::json(&review), || review::text(&round, &review, Side::Hand)))
    }

    fn stats(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let (ranks, control) = (ranks(args)?, options::control(args)?);
        let selection = match args.number("--sample", 1..=u64::MAX)? {
            Some(count) => Selection::Random { count, seed: options::seed(args)? },
            None if ranks.get() > MOST_EXACT_RANKS => {
                return Err(Failure::Usage(format!(
                    "above --ranks {MOST_EXACT_RANKS} there are too many deals to solve; \
                     give --sample N"
                )));
            }
            None => {
                args.forbid(&["--seed"], "all deals: give --sample N").map(|()| Selection::All)?
            }
        };
        let survey = searching(control, |how| solver.survey(ranks, selection, how))?;
        let is_exact = selection == Selection::All;
        Ok(screen(
            args,
            || stats::json(&survey, is_exact),
            || stats::text(ranks, &survey, is_exact),
        ))
    }
}

impl ContestCli for Orko {
    type Problem = OrkoProblem;

    fn problem(args: &Args) -> Result<OrkoProblem, Failure> {
        ranks(args).map(OrkoProblem)
    }

    fn explain(solver: &Solver, deal: &Case<Self>, _: &str) -> String {
        advice::text(&deal.position(), &solver.advise(&deal.position()))
    }
}

struct Batch<'a> {
    solver: &'a Solver<'a>,
    ranks: Ranks,
    control: Control<'a>,
}

impl Adviser for Batch<'_> {
    fn lines_per_job(&self) -> usize {
        if self.ranks.get() > MOST_EXACT_RANKS { 1 } else { 32 }
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let position = self.ranks.read_position(line).map_err(Refusal::State)?;
        let advice = self.solver.advise_with(&position, self.control).map_err(Refusal::Stopped)?;
        Ok(advice::json(&position, &advice))
    }
}
