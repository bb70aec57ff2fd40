//! Whist's side of the command line.

use cardbase::games::{CaseFilter, Endings, Trump, Whist, may_be_whist};
use cardbase::whist::{Position, Solver, Suit};

use super::interface::{CasesCli, VerifyCli};
use super::tricks::{ReadLine, TrickCli, searching};
use crate::flag::{AGAINST, HAND, LED, SAMPLE, TRICKS, TRUMP};
use crate::options;
use crate::screens::tricks::stats;
use crate::screens::{counted, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

/// The tricks that count in German whist, and those of the whole deck.
const USUAL_TRICKS: u8 = 13;
const MOST_TRICKS: u8 = 26;

impl VerifyCli for Whist {}

impl CasesCli for Whist {
    const USUAL_CASES: u64 = 10;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        endings(args)
    }
}

pub fn stats(args: &Args) -> Result<(), Failure> {
    let solver: &Solver = &options::solver(args)?;
    let too_many = || Failure::Usage("there are too many endings to solve; give --sample N".into());
    let count = args.number(SAMPLE, 1..=u64::MAX)?.ok_or_else(too_many)?;
    let (endings, seed) = (endings(args)?, options::seed(args)?);
    let survey =
        searching(options::control(args)?, |how| endings.survey(solver, [count, seed], how))?;
    let title = format!(
        "A sample of {} of {}, with {}",
        counted(count, "ending"),
        counted(endings.tricks.into(), "trick"),
        if let Some(Trump(None)) = endings.trump { "no trumps" } else { "trumps" }
    );
    say(screen(args, || stats::json(&survey, false), || stats::text(&title, &survey)))
}

impl TrickCli for Whist {
    fn lines(_: &Args) -> Result<(usize, impl ReadLine<Self>), Failure> {
        Ok((4, str::parse))
    }

    fn may_be_position(line: &str) -> bool {
        may_be_whist(line)
    }

    fn position(args: &Args) -> Result<Position, Failure> {
        let [hand, against] = [HAND, AGAINST].map(|flag| options::required(args, flag));
        let (hand, against) = (hand?, against?);
        args.forbid(&[TRICKS], "--hand")?;
        let trump = Self::trump(args)?;
        let led = args.text(LED).map(|card| card.parse()).transpose()?;
        Ok(Position::new(trump, hand.parse()?, against.parse()?, led)?)
    }

    fn trump(args: &Args) -> Result<Option<Suit>, Failure> {
        let missing = || Failure::Usage("give the trump suit with --trump S, H, D, C or NT".into());
        Ok(trump(args)?.ok_or_else(missing)?.0)
    }

    fn deal(args: &Args, seed: u64) -> Result<Position, Failure> {
        endings(args)?.deal(seed).next().map_or_else(|| Self::position(args), Ok)
    }

    fn own_flags(args: &Args) -> Result<String, Failure> {
        let Endings { trump, tricks } = endings(args)?;
        let trump = trump.map(|trump| format!(" --trump {trump}"));
        let tricks = (tricks != USUAL_TRICKS).then(|| format!(" --tricks {tricks}"));
        Ok(trump.into_iter().chain(tricks).collect())
    }
}

fn trump(args: &Args) -> Result<Option<Trump>, Failure> {
    Ok(args.text(TRUMP).map(|name| name.parse()).transpose()?)
}

fn endings(args: &Args) -> Result<Endings, Failure> {
    let tricks = args.number(TRICKS, 1..=MOST_TRICKS)?.unwrap_or(USUAL_TRICKS);
    Ok(Endings { trump: trump(args)?, tricks })
}
