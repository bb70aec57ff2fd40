//! The answering program: picks a command and hands it the arguments.

mod commands;
mod dialogue;
mod flag;
mod games;
mod json;
mod options;
mod screens;
#[path = "../shell/mod.rs"]
mod shell;
mod source;

use std::env;
use std::process::ExitCode;

use cardbase::games::{SUPERVISOR, named, supervise};
use commands::Command;
use options::Syntax;
use shell::args::Args;
use shell::failure::Failure;
use shell::output::exit_status;
use shell::quote::quote;
use shell::spelling::suggestion;

const SYNTAX: Syntax = Syntax {
    about: "Exact answers for Seven and a half, Orko and whist, from precomputed tables.",
    usage: "COMMAND [OPTIONS]",
    notes: "  seven [FILE]                Answer judge input for Seven and a half
  orko [FILE]                 Answer judge input for Orko
  whist [FILE]                Answer endings of whist for two

  play GAME                   Play seven, orko or whist, with hints and undo
  advise GAME                 Say what to play in any position, and why
  review GAME                 Go over a game, and see what was better
  stats GAME                  Describe the whole game
  cases GAME                  Write random input, or a whole test set

  test seven|orko -- COMMAND  Judge a solution, and find a case that it fails
  submission seven|orko       Write a solution that the judge can be sent
  validate seven|orko [FILE]  Check input against the judge's statement
  package seven|orko          Write a whole problem for Kattis, DMOJ or Jutge

  verify [GAME]               Check the tables against the rules
  info                        Describe the tables

  help COMMAND [GAME]         Show a command's options, as --help after it does
  -h, --help                  Show this help
  -V, --version               Show the version

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    ..Syntax::PLAIN
};

fn main() -> ExitCode {
    let mut words = Vec::from_iter(env::args_os().skip(1));
    // `help advise orko` is `advise orko --help`.
    let helps = words.iter().take_while(|&word| word == "help").count();
    words.extend((helps > 0).then(|| "--help".into()));
    let mut words = words.into_iter().skip(helps);
    let name = words.next().unwrap_or_default();
    let name = &*name.to_string_lossy();
    match named(name, Command::ALL) {
        Some(command) => exit_status(command.run(words), Some(name)),
        None if name == SUPERVISOR => exit_status(supervise().map_err(Failure::Output), None),
        None => exit_status(Err(no_command(name)), None),
    }
}

/// Answers `--help` and `--version`, and refuses anything else.
fn no_command(word: &str) -> Failure {
    if let Err(ending @ (Failure::Answered | Failure::Output(_))) =
        Args::parse(&SYNTAX, [word.into()].into_iter())
    {
        return ending;
    }
    let found = if word.is_empty() { "nothing".into() } else { quote(word) };
    let others = ["help", "--version"].map(String::from);
    let meant = suggestion(word, Command::ALL.iter().map(Command::to_string).chain(others));
    let commands = "seven, orko, whist, play, advise and others";
    Failure::Usage(format!("expected a command ({commands}), found {found}{meant}"))
}
