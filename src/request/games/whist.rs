//! Whist's flags.

use super::tricks::{self, OpenGame};
use crate::request::context::{Request, Streams};
use crate::request::failure::{Failure, Result};
use crate::request::grammar::Args;
use crate::request::grammar::flag::{AGAINST, HAND, LED, SAMPLE, TRICKS, TRUMP};
use crate::request::reply::{GameView, Reply, TrickView, Tricks};
use crate::whist::mentions::may_be_position;
use crate::whist::{Position, Suit, Trump, Whist};

pub fn stats(request @ Request { args, .. }: Request, _: Streams) -> Result<Reply> {
    let solver = request.solver()?;
    let too_many = || Failure::Usage("there are too many endings to solve; give --sample N".into());
    let (count, endings) =
        (args.number(SAMPLE, 1..=u64::MAX)?.ok_or_else(too_many)?, args.endings()?);
    let survey = endings.survey(solver, [count, request.seed()?], request.control()?)?;
    tricks::stats(survey, false, Some(!matches!(endings.trump, Some(Trump(None)))))
}

impl OpenGame for Whist {
    const REPLY: fn(Tricks<Self>) -> Reply = Reply::Whist;
    const VIEW: fn(TrickView<Self>) -> GameView = GameView::Whist;
    const MAY_BE_POSITION: fn(&str) -> bool = may_be_position;

    fn lines_per_job(_: &Args) -> Result<usize> {
        Ok(4)
    }

    fn read_line(_: &Args, line: &str) -> Result<Position> {
        Ok(line.parse()?)
    }

    fn position(args: &Args) -> Result<Position> {
        let (hand, against) = (args.cards(HAND)?, args.cards(AGAINST)?);
        args.forbid(&[TRICKS], "--hand")?;
        Ok(Position::new(Self::trump(args)?, hand.parse()?, against.parse()?, args.parsed(LED)?)?)
    }

    fn trump(args: &Args) -> Result<Option<Suit>> {
        let missing = || Failure::Usage("give the trump suit with --trump S, H, D, C or NT".into());
        Ok(args.parsed::<Trump>(TRUMP)?.ok_or_else(missing)?.0)
    }

    fn deal(args: &Args, seed: u64) -> Result<Position> {
        Ok(args.endings()?.deal(seed).next().expect("random endings never end"))
    }
}
