//! Orko's side of the command line.

use cardbase::Selection;
use cardbase::games::{CaseFilter, Orko, OrkoFilter, OrkoProblem, Problem, words};
use cardbase::orko::{Hand, Position, Ranks, Solver, random_deals};

use super::interface::{Case, CasesCli, ContestCli, VerifyCli};
use super::tricks::{ReadLine, TrickCli, searching};
use crate::flag::{AGAINST, HAND, JUDGE, LED, RANKS, SAMPLE, SEED, TRICKS};
use crate::options;
use crate::screens::tricks::{advice, stats};
use crate::screens::{counted, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

/// Above this, there are too many deals to solve them all.
const MOST_EXACT_RANKS: u8 = 6;
/// Above this, advice on one deal is worth handing to a thread.
const MOST_QUICK_RANKS: u8 = 6;

impl VerifyCli for Orko {}

impl CasesCli for Orko {
    const USUAL_CASES: u64 = OrkoProblem::MOST_CASES as u64;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        let ranks = ranks(args)?;
        if ranks != Ranks::JUDGE {
            args.forbid(&[JUDGE], "other --ranks than 5")?;
        }
        Ok(OrkoFilter { ranks, tricks: args.number(TRICKS, 0..=u8::MAX)? })
    }
}

pub fn stats(args: &Args) -> Result<(), Failure> {
    let solver: Solver = options::solver(args)?;
    let (ranks, control) = (ranks(args)?, options::control(args)?);
    let selection = match args.number(SAMPLE, 1..=u64::MAX)? {
        Some(count) => Selection::Random { count, seed: options::seed(args)? },
        None if ranks.get() > MOST_EXACT_RANKS => {
            return Err(Failure::Usage(format!(
                "above --ranks {MOST_EXACT_RANKS} there are too many deals to solve; \
                     give --sample N"
            )));
        }
        None => args.forbid(&[SEED], "all deals: give --sample N").map(|()| Selection::All)?,
    };
    let survey = searching(control, |how| solver.survey(ranks, selection, how))?;
    let is_exact = selection == Selection::All;
    let which = if is_exact { "All" } else { "A sample of" };
    let title =
        format!("{which} {} of {} cards", counted(survey.deals, "deal"), ranks.cards().len());
    say(screen(args, || stats::json(&survey, is_exact), || stats::text(&title, &survey)))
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

impl TrickCli for Orko {
    fn lines(args: &Args) -> Result<(usize, impl ReadLine<Self>), Failure> {
        // With no --ranks, a line with both hands may have the cards of any deck.
        let (ranks, has_ranks) = (ranks(args)?, args.has(RANKS));
        let read =
            move |line: &str| if has_ranks { ranks.read_position(line) } else { line.parse() };
        Ok((if ranks.get() > MOST_QUICK_RANKS { 1 } else { 32 }, read))
    }

    fn may_be_position(line: &str) -> bool {
        let hand = line.split('/').next().unwrap_or(line);
        (1..=2)
            .any(|count| Vec::from_iter(words(hand).take(count)).join(" ").parse::<Hand>().is_ok())
    }

    fn position(args: &Args) -> Result<Position, Failure> {
        let is_any_deck = args.has(AGAINST) && !args.has(RANKS);
        let ranks = if is_any_deck { Ranks::MOST } else { ranks(args)? };
        let hand = ranks.read_hand(&options::required(args, HAND)?)?;
        let led = args.text(LED).map(|card| ranks.read_card(&card)).transpose()?;
        Ok(match args.text(AGAINST) {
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

pub fn ranks(args: &Args) -> Result<Ranks, Failure> {
    let values = args.number(RANKS, 1..=Ranks::MOST.get())?;
    Ok(values.map_or(Ok(Ranks::JUDGE), Ranks::new)?)
}
