//! Whist's side of the command line.

use std::io::Write;

use cardbase::games::{CaseFilter, Endings, Trump, Whist, may_be_whist};
use cardbase::whist::{Position, Solver};

use super::interface::{GameCli, Judge};
use super::tricks::{self, Batch, TrickCli, TrickSession, searching};
use crate::dialogue::batch::Adviser;
use crate::dialogue::session::{Deal, Session};
use crate::options;
use crate::screens::tricks::stats;
use crate::screens::{Reader, counted, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::{Operands, Syntax};

/// The tricks that count in German whist, and those of the whole deck.
const USUAL_TRICKS: u8 = 13;
const MOST_TRICKS: u8 = 26;

impl GameCli for Whist {
    const ANSWER: Syntax = Syntax {
        help: "\
Answers whist for two: the tricks that a hand takes, with both hands open.

Usage: cardbase whist [FILE] [OPTIONS]

With no FILE, or -, it reads standard input. Each line is
TRUMP / HAND / AGAINST, and HAND leads. If the opponent has led a card, add
/ LED. TRUMP is S, H, D, C or NT, and a hand is AS KS 10h, ♠AK ♥T or AK.T..

  --threads N   Share many endings, or a hard one, among N threads
                (default: all cores)
  --time-limit SECONDS
                Stop at a line whose search takes longer, and give its bounds
  --live        Use no table
  --stats       Say on standard error how many lines the table answered
  --tables DIR  Use the tables in DIR

Example:
  echo \"S / AH KH / 2H 2S\" | cardbase whist",
        operands: Operands::One,
    };
    const USUAL_CASES: u64 = 10;

    fn judge(args: &Args, solver: &Solver) -> Result<(impl Judge, bool), Failure> {
        let control = options::control(args)?;
        Ok((move |input, output: &mut dyn Write| solver.answer_lines(control, input, output), true))
    }

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        endings(args)
    }

    fn command_for(case: &str) -> String {
        format!("cardbase advise whist {case}")
    }

    fn advice(args: &Args, solver: &Solver) -> Result<String, Failure> {
        tricks::advice(args, solver)
    }

    fn batch(args: &Args, solver: &Solver) -> Result<impl Adviser, Failure> {
        let read = |line: &str| line.parse();
        Ok(Batch { solver, control: options::control(args)?, lines_per_job: 4, read })
    }

    fn session(args: &Args, solver: &Solver, deal: Deal) -> Result<impl Session, Failure> {
        TrickSession::new(args, solver, deal)
    }

    fn review(args: &Args, solver: &Solver) -> Result<String, Failure> {
        tricks::review(args, solver)
    }

    fn stats(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let too_many =
            || Failure::Usage("there are too many endings to solve; give --sample N".into());
        let count = args.number("--sample", 1..=u64::MAX)?.ok_or_else(too_many)?;
        let (endings, seed) = (endings(args)?, options::seed(args)?);
        let survey =
            searching(options::control(args)?, |how| endings.survey(solver, [count, seed], how))?;
        let title = format!(
            "A sample of {} of {}, with {}",
            counted(count, "ending"),
            counted(endings.tricks.into(), "trick"),
            if let Some(Trump(None)) = endings.trump { "no trumps" } else { "trumps" }
        );
        Ok(screen(
            args,
            || stats::json(&survey, false),
            || stats::text(&title, &survey, Reader::of_output()),
        ))
    }
}

impl TrickCli for Whist {
    fn may_be_position(line: &str) -> bool {
        line.contains('/') && may_be_whist(line)
    }

    fn position(args: &Args) -> Result<Position, Failure> {
        let [hand, against] = ["--hand", "--against"].map(|flag| options::required(args, flag));
        let (hand, against) = (hand?, against?);
        args.forbid(&["--tricks"], "--hand")?;
        let missing = || Failure::Usage("give the trump suit with --trump S, H, D, C or NT".into());
        let Trump(trump) = trump(args)?.ok_or_else(missing)?;
        let led = args.text("--led").map(|card| card.parse()).transpose()?;
        Ok(Position::new(trump, hand.parse()?, against.parse()?, led)?)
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
    Ok(args.text("--trump").map(|name| name.parse()).transpose()?)
}

fn endings(args: &Args) -> Result<Endings, Failure> {
    let tricks = args.number("--tricks", 1..=MOST_TRICKS)?.unwrap_or(USUAL_TRICKS);
    Ok(Endings { trump: trump(args)?, tricks })
}
