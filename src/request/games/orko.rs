//! Orko's flags.

use super::tricks::{self, OpenGame};
use crate::base::text::words;
use crate::orko::{Hand, Orko, Position, Ranks, random_deals};
use crate::request::context::{Request, Streams};
use crate::request::failure::{Failure, Result};
use crate::request::grammar::Args;
use crate::request::grammar::flag::{AGAINST, HAND, LED, RANKS, SAMPLE, SEED};
use crate::request::reply::{GameView, Reply, TrickView, Tricks};
use crate::verify::Selection;

/// Above this, there are too many deals to solve them all, and one is worth handing to a thread.
const MOST_QUICK_RANKS: u8 = 6;

pub fn stats(request @ Request { args, .. }: Request, _: Streams) -> Result<Reply> {
    let ranks = args.ranks()?;
    let selection = match args.number(SAMPLE, 1..=u64::MAX)? {
        Some(count) => Selection::Random { count, seed: request.seed()? },
        None if ranks.get() > MOST_QUICK_RANKS => {
            let cause =
                format!("above --ranks {MOST_QUICK_RANKS} there are too many deals to solve");
            return Err(Failure::Usage(cause + "; give --sample N"));
        }
        None => args.forbid(&[SEED], "all deals: give --sample N").map(|()| Selection::All)?,
    };
    let survey = request.solver::<Orko>()?.survey(ranks, selection, request.control()?)?;
    tricks::stats(survey, selection == Selection::All, None)
}

impl OpenGame for Orko {
    const REPLY: fn(Tricks<Self>) -> Reply = Reply::Orko;
    const VIEW: fn(TrickView<Self>) -> GameView = GameView::Orko;
    const MAY_BE_POSITION: fn(&str) -> bool = |line| {
        let start = Vec::from_iter(words(line.split('/').next().unwrap_or(line)).take(2));
        (1..=start.len()).any(|count| start[..count].join(" ").parse::<Hand>().is_ok())
    };

    fn lines_per_job(args: &Args) -> Result<usize> {
        Ok(if args.ranks()?.get() > MOST_QUICK_RANKS { 1 } else { 32 })
    }

    /// With no `--ranks`, a line with both hands may have the cards of any deck.
    fn read_line(args: &Args, line: &str) -> Result<Position> {
        Ok(if args.has(RANKS) { args.ranks()?.read_position(line) } else { line.parse() }?)
    }

    fn position(args: &Args) -> Result<Position> {
        let ranks = if args.has(AGAINST) && !args.has(RANKS) { Ranks::MOST } else { args.ranks()? };
        let hand = ranks.read_hand(&args.cards(HAND)?)?;
        let led = args.text(LED).map(|card| ranks.read_card(&card)).transpose()?;
        Ok(match args.text(AGAINST) {
            Some(cards) => Position::new(hand, ranks.read_hand(&cards)?, led)?,
            None => Position::deal(ranks, hand, led)?,
        })
    }

    fn deal(args: &Args, seed: u64) -> Result<Position> {
        Ok(random_deals(args.ranks()?, seed).next().expect("random deals never end"))
    }
}
