//! The answering program: picks a command and hands it the arguments.

mod contest;
mod front;
mod info;
mod json;
mod judge;
mod options;
mod screens;
#[path = "../shell/mod.rs"]
mod shell;
mod source;
mod study;
mod verify;

use std::env;
use std::process::ExitCode;

use contest::{cases, submission, test, validate};
use shell::args::{Args, Operands, Syntax};
use shell::failure::Failure;
use shell::quote::quote;
use study::{advise, play, review, stats};

const SYNTAX: Syntax = Syntax {
    help: "\
Exact answers for Seven and a half and Orko, from precomputed tables.

Usage: cardbase COMMAND [OPTIONS]

  seven [FILE]                Answer judge input for Seven and a half
  orko [FILE]                 Answer judge input for Orko

  test seven|orko -- COMMAND  Judge a solution, and find a case that it fails
  submission seven|orko       Write a solution that the judge can be sent
  cases seven|orko            Write judge input, or a whole test set
  validate seven|orko [FILE]  Check input against the judge's statement

  advise seven|orko           Say what to play in any position, and why
  play seven|orko             Play a game, with hints and undo
  review seven|orko           Go over a game, and see what was better
  stats seven|orko            Describe the whole game

  verify [seven|orko]         Compare the tables with live search
  info                        Describe the tables

  -h, --help                  Show this help, or after a command its options
  -V, --version               Show the version

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    flags: &[],
    operands: Operands::One,
};

type Command = fn(&Args) -> Result<(), Failure>;

fn main() -> ExitCode {
    shell::exit_status(run())
}

fn run() -> Result<(), Failure> {
    let mut words = env::args_os().skip(1);
    let name = words.next().unwrap_or_default();
    if let Ok(game) = name.to_string_lossy().parse() {
        return judge::run(game, words);
    }
    let (syntax, command): (&Syntax, Command) = match &*name.to_string_lossy() {
        "advise" => (&advise::SYNTAX, advise::run),
        "play" => (&play::SYNTAX, play::run),
        "review" => (&review::SYNTAX, review::run),
        "stats" => (&stats::SYNTAX, stats::run),
        "cases" => (&cases::SYNTAX, cases::run),
        "test" => (&test::SYNTAX, test::run),
        "submission" => (&submission::SYNTAX, submission::run),
        "validate" => (&validate::SYNTAX, validate::run),
        "verify" => (&verify::SYNTAX, verify::run),
        "info" => (&info::SYNTAX, info::run),
        "help" => return shell::say(SYNTAX.help),
        other => {
            if let Err(ending @ (Failure::Answered | Failure::Output(_))) =
                Args::parse(&SYNTAX, [name.clone()].into_iter())
            {
                return Err(ending);
            }
            let found = if other.is_empty() { "nothing".into() } else { quote(other) };
            let commands = "seven, orko, advise, play, test, verify and others";
            return Err(Failure::Usage(format!("expected a command ({commands}), found {found}")));
        }
    };
    command(&Args::parse(syntax, words)?)
}
