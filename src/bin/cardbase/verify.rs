//! `cardbase verify`.

use cardbase::{Game, Report, Selection, Work};

use crate::options::{self, Solvers};
use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;
use crate::shell::progress::Progress;
use crate::shell::say;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Compares every entry of the tables with a live search that uses no table.

Usage: cardbase verify [seven|orko] [OPTIONS]

  --sample N    Compare only N random entries of each table
  --seed S      Choose another sample (default: 0)
  --threads N   Use N threads (default: all cores)
  --tables DIR  Use the tables in DIR

The exit status is 1 if an entry is wrong. The first ten are shown.

Example:
  cardbase verify seven --sample 100000",
    flags: &["--sample=", "--seed=", "--threads=", "--tables="],
};

pub fn run(args: &Args) -> Result<(), Failure> {
    let (only, work, seed) = (args.game()?, args.work()?, options::seed(args)?);
    let sample = args.number("--sample", 1..=u64::MAX)?;
    let selection = sample.map_or(Selection::All, |count| Selection::Random { count, seed });
    let solvers = Solvers::open(args)?;
    let (seven, orko) = (solvers.seven()?, solvers.orko()?);

    let (mut faults, mut printed) = (Vec::new(), Ok(()));
    let mut check = |game: Game, verify: &dyn Fn(Work) -> Option<Report>| {
        if only.is_some_and(|only| only != game) {
            return;
        }
        let progress = Progress::new(format!("verifying {game}"));
        let report = verify(work.with_progress(&|share| progress.show_share(share)));
        drop(progress);
        let Some(report) = report else { return faults.push(options::no_table(game)) };
        if report.wrong > 0 {
            faults.push(format!("the {game} table disagrees with live search"));
        }
        if printed.is_ok() {
            printed = print(game, &report);
        }
    };
    check(Game::Seven, &|work| seven.verify(selection, work));
    check(Game::Orko, &|work| orko.verify(selection, work));
    // A closed pipe must not turn a wrong table into success.
    if faults.is_empty() { printed } else { Err(Failure::Fault(faults.join("; "))) }
}

fn print(game: Game, report: &Report) -> Result<(), Failure> {
    for mismatch in &report.examples {
        let (case, live) = (&mismatch.case, &mismatch.live);
        let table = mismatch.table.as_deref().unwrap_or("nothing");
        say(format_args!("{game}: the table says {table} and live search {live} for"))?;
        match game {
            Game::Seven => say(format_args!("  echo \"{case}\" | cardbase seven"))?,
            _ => say(format_args!("  cardbase advise orko {case}"))?,
        }
    }
    match report.wrong {
        0 => say(format_args!(
            "{game}: {} entries checked, all agree with live search",
            report.checked
        )),
        wrong => say(format_args!("{game}: {} entries checked, {wrong} wrong", report.checked)),
    }
}
