//! `cardbase submission`.

use cardbase::games::{Job, Language, dispatch};

use crate::front::Front;
use crate::options;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::quote::quote;
use crate::shell::say;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes one source file that solves the judge's problem.

Usage: cardbase submission seven|orko [--language c|python]

  --language c       C99, which also compiles as C++ (the default)
  --language python  Python 3.5 or later

Example:
  cardbase submission orko > orko.c",
    flags: &["--language="],
    operands: Operands::One,
};

pub fn run(args: &Args) -> Result<(), Failure> {
    let game = options::required_game(args)?;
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
    match dispatch(game, Source(language)) {
        "" => Err(Failure::Fault(format!(
            "this build had no current {game} table to make it from; run cardbase-gen and build again"
        ))),
        source => say(source.trim_end()),
    }
}

struct Source(Language);

impl<G: Front> Job<G, &'static str> for Source {
    fn run(self) -> &'static str {
        G::submission(self.0)
    }
}
