//! `cardbase submission`.

use cardbase::Game;
use cardbase::contest::{Language, Problem};
use cardbase::orko::Orko;
use cardbase::request::grammar::{Flag, Part, Syntax};
use cardbase::request::{Failure, Request, Result};
use cardbase::seven::Seven;

use super::games::ContestCli;
use crate::shell::output::say;
use crate::terminal::Command;

const LANGUAGE: Flag = Flag::word(
    "--language",
    "NAME",
    "c (the default), which is C99 and C++, or python, from 3.5 on",
);
const PLAIN: Flag =
    Flag::switch("--plain", "The short solution that the manual explains, with no table");
const USAGE: &str = "[--plain] [--language c|python]";

pub const SYNTAX: Command = Syntax {
    about: "Writes one source file that solves the judge's problem.",
    name: "submission",
    flags: &[PLAIN, LANGUAGE],
    parts: &[
        Part::new(Game::Seven, run::<Seven>, [USAGE, "> seven.c"], &[]),
        Part::new(Game::Orko, run::<Orko>, [USAGE, "> orko.c"], &[]),
    ],
    ..Syntax::PLAIN
};

fn run<G: ContestCli>(Request { args, .. }: Request) -> Result {
    let language = match args.choice(LANGUAGE, &["c", "python"])? {
        Some("python") => Language::Python,
        _ => Language::C,
    };
    say(if args.has(PLAIN) { G::Problem::PLAIN[language as usize] } else { source::<G>(language)? }
        .trim_end())
}

pub fn source<G: ContestCli>(language: Language) -> Result<&'static str> {
    match G::Problem::submission(language) {
        "" => Err(Failure::Fault(format!(
            "this build had no current {} table to make it from; run cardbase-gen and build again",
            G::GAME
        ))),
        source => Ok(source),
    }
}
