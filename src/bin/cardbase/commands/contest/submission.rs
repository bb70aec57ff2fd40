//! `cardbase submission`.

use cardbase::Solver;
use cardbase::games::{Language, Problem};

use crate::games::ContestCli;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::shell::quote::quote;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes one source file that solves the judge's problem.

Usage: cardbase submission seven|orko [--language c|python]

  --language c       C99, which also compiles as C++ (the default)
  --language python  Python 3.5 or later

Examples:
  cardbase submission seven --language python > seven.py
  cardbase submission orko > orko.c",
    operands: Operands::One,
};

pub fn run<G: ContestCli>(args: &Args, _: &Solver<G>) -> Result<(), Failure> {
    let language = match args.text("--language").map(|name| name.to_lowercase()).as_deref() {
        None | Some("c") => Language::C,
        Some("python") => Language::Python,
        Some(other) => {
            return Err(Failure::Usage(format!(
                "--language needs c or python, not {}",
                quote(other)
            )));
        }
    };
    say(source::<G>(language)?.trim_end())
}

pub fn source<G: ContestCli>(language: Language) -> Result<&'static str, Failure> {
    match G::Problem::submission(language) {
        "" => Err(Failure::Fault(format!(
            "this build had no current {} table to make it from; run cardbase-gen and build again",
            G::GAME
        ))),
        source => Ok(source),
    }
}
