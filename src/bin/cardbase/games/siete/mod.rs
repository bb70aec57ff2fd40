//! Siete y media's side of the command line.

mod session;

use cardbase::games::{Siete, verify_with_bounds};
use cardbase::siete::{Move, Position, Rules, Solver};
use cardbase::{Report, Selection, Work};

use self::session::SieteSession;
use super::interface::VerifyCli;
use super::seven::may_be_hand;
use crate::dialogue::batch::{self, Adviser, Refusal};
use crate::flag::{AGAINST, AS_BANK, BANK, BET, HAND};
use crate::json::Json;
use crate::screens::screen;
use crate::screens::siete::{advice, chart};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::house_rules;
use crate::shell::output::say;
use crate::shell::progress::Progress;
use crate::{dialogue, options};

/// The rules that the flags ask for, with a solver that has them.
struct House {
    rules: Rules,
    solver: Solver<'static>,
}

impl House {
    fn new(args: &Args) -> Result<Self, Failure> {
        let rules = house_rules::asked(args)?.unwrap_or(Rules::SPANISH);
        let (solver, _progress) =
            (options::solver(args)?, Progress::new("solving these rules".into()));
        solver.solve(rules)?;
        Ok(Self { rules, solver })
    }
}

pub fn advise(args: &Args) -> Result<(), Failure> {
    if batch::is_asked(args, &[HAND, AGAINST, BANK, BET])? {
        return batch::answer(args, &House::new(args)?);
    }
    let House { rules, solver } = House::new(args)?;
    let Some(position) = position(args, rules)? else {
        let chart = solver.chart(rules);
        return say(screen(args, || chart::json(&chart), || chart::text(rules, &chart)));
    };
    let advice = solver.advise(rules, &position)?;
    say(screen(args, || advice::json(&advice), || advice::text(rules, &position, &advice)))
}

fn position(args: &Args, rules: Rules) -> Result<Option<Position>, Failure> {
    let cards = match args.text(HAND) {
        Some(hand) => args.forbid(&[AGAINST, BANK], "--hand").map(|()| hand.into())?,
        None if args.has(AGAINST) || args.has(BANK) => {
            [options::required(args, AGAINST)?, options::required(args, BANK)?].join(" / ")
        }
        None => return args.forbid(&[BET], "the chart; give the cards too").map(|()| None),
    };
    let bet = args.choice(BET, &[Move::Min, Move::Max])?.map(|bet| bet.to_string());
    Ok(Some(rules.read_position(&format!(
        "{} {}",
        bet.unwrap_or_default(),
        cards.replace("1/2", "½")
    ))?))
}

pub fn play(args: &Args) -> Result<(), Failure> {
    let House { rules, solver } = House::new(args)?;
    dialogue::play(args, |deal| Ok(SieteSession::new(&solver, rules, args.has(AS_BANK), deal.seed)))
}

pub fn stats(args: &Args) -> Result<(), Failure> {
    let House { rules, solver } = House::new(args)?;
    let (bounds, first) = (solver.bounds(rules), solver.first_cards(rules));
    say(screen(
        args,
        || chart::stats_json(bounds, &first),
        || chart::stats_text(rules, bounds, &first),
    ))
}

impl Adviser for House {
    fn lines_per_job(&self) -> usize {
        256
    }

    fn may_be_position(&self, line: &str) -> bool {
        let is_own = |word: &str| ["min", "max", "matta", "x"].contains(&&*word.to_lowercase());
        line.split_whitespace().next().is_some_and(is_own) || may_be_hand(line)
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let advice = self
            .rules
            .read_position(line)
            .and_then(|position| self.solver.advise(self.rules, &position));
        Ok(advice::json(&advice.map_err(Refusal::State)?))
    }
}

impl VerifyCli for Siete {
    const METHOD: &str = Self::SEARCH;
    const SEARCH: &str = "plain recursion";

    fn check(solver: &Solver, _: Selection, work: Work) -> Option<(Report, String)> {
        let (report, all) = verify_with_bounds(solver, work)?;
        let lines = all.iter().map(|(rules, bounds)| {
            format!("siete {rules}: the player gains between {}\n", chart::between(*bounds))
        });
        Some((report, lines.collect()))
    }

    /// A case is rules, and a position unless the bounds are wrong.
    fn command_for(case: &str) -> String {
        match case.split_once(": ") {
            Some((rules, line)) => {
                format!("echo \"{line}\" | cardbase advise siete --batch {rules}")
            }
            None => format!("cardbase stats siete {case}"),
        }
    }
}
