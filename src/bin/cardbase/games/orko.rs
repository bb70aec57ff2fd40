//! Orko's side of the command line.

use std::io::Write;

use cardbase::Selection;
use cardbase::games::{CaseFilter, Orko, OrkoFilter, OrkoProblem, Problem};
use cardbase::orko::{Position, Ranks, Solver, random_deals};

use super::interface::{Case, ContestCli, GameCli, Judge};
use super::tricks::{self, Batch, TrickCli, TrickSession, searching};
use crate::dialogue::batch::Adviser;
use crate::dialogue::session::{Deal, Session};
use crate::options;
use crate::screens::tricks::{advice, stats};
use crate::screens::{Reader, counted, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::{Operands, Syntax};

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
    const USUAL_CASES: u64 = OrkoProblem::MOST_CASES as u64;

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
        tricks::advice(args, solver)
    }

    fn batch(args: &Args, solver: &Solver) -> Result<impl Adviser, Failure> {
        let (ranks, control) = (ranks(args)?, options::control(args)?);
        let lines_per_job = if ranks.get() > MOST_EXACT_RANKS { 1 } else { 32 };
        // With no --ranks, a line with both hands may have the cards of any deck.
        let has_ranks = args.has("--ranks");
        let read =
            move |line: &str| if has_ranks { ranks.read_position(line) } else { line.parse() };
        Ok(Batch { solver, control, lines_per_job, read })
    }

    fn session(args: &Args, solver: &Solver, deal: Deal) -> Result<impl Session, Failure> {
        TrickSession::new(args, solver, deal)
    }

    fn review(args: &Args, solver: &Solver) -> Result<String, Failure> {
        tricks::review(args, solver)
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
        let which = if is_exact { "All" } else { "A sample of" };
        let title =
            format!("{which} {} of {} cards", counted(survey.deals, "deal"), ranks.cards().len());
        Ok(screen(
            args,
            || stats::json(&survey, is_exact),
            || stats::text(&title, &survey, Reader::of_output()),
        ))
    }
}

impl ContestCli for Orko {
    type Problem = OrkoProblem;

    fn problem(args: &Args) -> Result<OrkoProblem, Failure> {
        ranks(args).map(OrkoProblem)
    }

    fn explain(solver: &Solver, deal: &Case<Self>, _: &str) -> String {
        advice::text(&deal.position(), &solver.advise(&deal.position()), Reader::Program)
    }
}

impl TrickCli for Orko {
    fn position(args: &Args) -> Result<Position, Failure> {
        let is_any_deck = args.has("--against") && !args.has("--ranks");
        let ranks = if is_any_deck { Ranks::MOST } else { ranks(args)? };
        let hand = ranks.read_hand(&options::required(args, "--hand")?)?;
        let led = args.text("--led").map(|card| ranks.read_card(&card)).transpose()?;
        Ok(match args.text("--against") {
            Some(cards) => Position::new(hand, ranks.read_hand(&cards)?, led)?,
            None => Position::deal(ranks, hand, led)?,
        })
    }

    fn deal(args: &Args, seed: u64) -> Result<Position, Failure> {
        random_deals(ranks(args)?, seed).next().map_or_else(|| Self::position(args), Ok)
    }

    fn own_flags(args: &Args) -> Result<String, Failure> {
        let ranks = ranks(args)?;
        Ok(if ranks == Ranks::JUDGE { "".into() } else { format!(" --ranks {ranks}") })
    }
}

fn ranks(args: &Args) -> Result<Ranks, Failure> {
    let values = args.number("--ranks", 1..=Ranks::MOST.get())?;
    Ok(values.map_or(Ok(Ranks::JUDGE), Ranks::new)?)
}
