//! `cardbase cases`.

use std::io;

use cardbase::{Game, orko, seven};

use crate::options::{self, Solvers};
use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes valid judge input, to test another solution with.

Usage: cardbase cases seven|orko [OPTIONS]

  --count N     Write N random cases (default: 19 for seven, 10 for orko)
  --seed S      Choose other cases; the same on every machine (default: 0)
  --all         Write every case that the table covers
  --ranks N     orko: each colour has the values 1 to N (default: 5)
  --tables DIR  Use the tables in DIR

Example:
  cardbase cases seven --seed 7 > cases.in
  ./my-solution < cases.in | diff - <(cardbase seven cases.in)",
    flags: &["--count=", "--seed=", "--all", "--ranks=", "--tables="],
};

pub fn run(args: &Args) -> Result<(), Failure> {
    let game = options::required_game(args)?;
    let (count, seed) = (args.number("--count", 0..=u64::MAX)?, options::seed(args)?);
    let (ranks, all) = (options::ranks(args)?, args.has("--all"));
    if all {
        args.forbid(&["--count", "--seed"], "--all")?;
    }
    if game == Game::Seven {
        args.forbid(&["--ranks"], "seven")?;
    }
    let solvers = Solvers::open(args)?;
    let output = io::stdout().lock();
    let written = match game {
        Game::Seven if all => solvers.seven()?.write_all_cases(output),
        Game::Seven => Some(seven::write_random_cases(count.unwrap_or(19), seed, output)),
        _ if all => solvers.orko()?.write_all_cases(ranks, output),
        _ => Some(orko::write_random_cases(ranks, count.unwrap_or(10), seed, output)),
    };
    match written {
        Some(written) => written.map_err(Failure::Output),
        None if ranks > orko::Ranks::JUDGE => Err(Failure::Usage(format!(
            "the table does not cover the deals of --ranks {}, so use --count and not --all",
            ranks.get()
        ))),
        None => Err(Failure::Fault(options::no_table(game))),
    }
}
