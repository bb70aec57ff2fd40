//! `cardbase submission`.

use cardbase::games::{Language, Orko, Problem, Seven};

use crate::games::ContestCli;
use crate::options::Syntax;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::name::Name;
use crate::shell::output::say;
use crate::shell::quote::quote;
use crate::shell::syntax::{Flag, Part};

const LANGUAGE: Flag = Flag::word(
    "--language",
    "NAME",
    "c (the default), which is C99 and C++, or python, from 3.5 on",
);
const USAGE: &str = "[--language c|python]";

pub const SYNTAX: Syntax = Syntax {
    about: "Writes one source file that solves the judge's problem.",
    usage: "submission",
    flags: &[LANGUAGE],
    parts: &[
        Part { game: Name::Seven, run: run::<Seven>, usage: [USAGE, "> seven.c"], flags: &[] },
        Part { game: Name::Orko, run: run::<Orko>, usage: [USAGE, "> orko.c"], flags: &[] },
    ],
    ..Syntax::PLAIN
};

fn run<G: ContestCli>(args: &Args) -> Result<(), Failure> {
    let language = match args.text(LANGUAGE).map(|name| name.to_lowercase()).as_deref() {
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
