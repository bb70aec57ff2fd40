//! `cardbase cases`.

use std::io;

use cardbase::games::{Job, dispatch};

use crate::front::Front;
use crate::options::{self, Solvers};
use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;
use crate::shell::tell;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes valid judge input, to test another solution with.

Usage: cardbase cases seven|orko [OPTIONS]

  --count N     Write N random cases (default: 19 for seven, 10 for orko)
  --seed S      Choose other cases; the same on every machine (default: 0)
  --all         Write every case that the table covers
  --ranks N     orko: each colour has the values 1 to N (default: 5)
  --tables DIR  With --all: use the tables in DIR

Example:
  cardbase cases seven --seed 7 > cases.in
  ./my-solution < cases.in | diff - <(cardbase seven cases.in)",
    flags: &["--count=", "--seed=", "--all", "--ranks=", "--tables="],
};

pub fn run(args: &Args) -> Result<(), Failure> {
    dispatch(options::required_game(args)?, Cases(args))
}

struct Cases<'a>(&'a Args);

impl<G: Front> Job<G, Result<(), Failure>> for Cases<'_> {
    fn run(self) -> Result<(), Failure> {
        let Self(args) = self;
        let (count, seed) = (args.number("--count", 0..=u64::MAX)?, options::seed(args)?);
        let variant = G::variant(args)?;
        if args.has("--all") {
            args.forbid(&["--count", "--seed"], "--all")?;
        }
        let solvers = Solvers::open(args)?;
        let (solver, output) = (solvers.get::<G>()?, io::stdout().lock());
        if !args.has("--all") {
            if args.has("--tables") {
                tell("random cases do not depend on --tables; add --all for the table's cases");
            }
            let written = G::write_random_cases(variant, count.unwrap_or(G::CASES), seed, output);
            return written.map_err(Failure::Output);
        }
        match (G::write_all_cases(&solver, variant, output), G::variant_flag(variant)) {
            (Some(written), _) => written.map_err(Failure::Output),
            (None, Some(flag)) if solver.info().is_some() => Err(Failure::Usage(format!(
                "the table does not cover the deals of {flag}, so use --count and not --all"
            ))),
            (None, _) => Err(Failure::Fault(options::no_table(G::GAME))),
        }
    }
}
