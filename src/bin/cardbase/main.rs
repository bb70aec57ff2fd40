//! The answering program: picks a command and hands it the arguments.

mod commands;
mod dialogue;
mod games;
mod json;
mod options;
mod screens;
#[path = "../shell/mod.rs"]
mod shell;
mod source;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use cardbase::Game;
use cardbase::games::{Job, SUPERVISOR, dispatch, dispatch_judged, supervise};
use commands::contest::{cases, package, submission, test, validate};
use commands::study::{advise, play, review, stats};
use commands::{answer, info, verify};
use games::{ContestCli, GameCli};
use options::Solvers;
use shell::args::Args;
use shell::failure::Failure;
use shell::output::exit_status;
use shell::quote::quote;
use shell::spelling::suggestion;
use shell::syntax::{Operands, Syntax};

const SYNTAX: Syntax = Syntax {
    help: "\
Exact answers for Seven and a half, Orko and whist, from precomputed tables.

Usage: cardbase COMMAND [OPTIONS]

  seven [FILE]                Answer judge input for Seven and a half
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
    operands: Operands::One,
};

/// The commands besides those that have a game's name.
const COMMANDS: [(&str, Syntax); 11] = [
    ("advise", advise::SYNTAX),
    ("play", play::SYNTAX),
    ("review", review::SYNTAX),
    ("stats", stats::SYNTAX),
    ("cases", cases::SYNTAX),
    ("test", test::SYNTAX),
    ("submission", submission::SYNTAX),
    ("validate", validate::SYNTAX),
    ("package", package::SYNTAX),
    ("verify", verify::SYNTAX),
    ("info", info::SYNTAX),
];

fn main() -> ExitCode {
    let mut words = Vec::from_iter(env::args_os().skip(1));
    // `help advise orko` is `advise orko --help`.
    let helps = words.iter().take_while(|&word| word == "help").count();
    words.extend((helps > 0).then(|| "--help".into()));
    let mut words = words.into_iter().skip(helps);
    let name = words.next().unwrap_or_default();
    let name = &*name.to_string_lossy();
    let listed =
        || COMMANDS.into_iter().find_map(|(known, syntax)| (known == name).then_some(syntax));
    match name.parse().map(games::answer_syntax).ok().or_else(listed) {
        Some(syntax) => exit_status(run(name, &syntax, words), Some(name)),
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
    let others = COMMANDS.into_iter().map(|(name, _)| name).chain(["help", "--version"]);
    let meant =
        suggestion(word, Game::ALL.iter().map(Game::to_string).chain(others.map(String::from)));
    let commands = "seven, orko, whist, play, advise and others";
    Failure::Usage(format!("expected a command ({commands}), found {found}{meant}"))
}

fn run(name: &str, syntax: &Syntax, words: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    let args = Args::parse(syntax, words)?;
    match (name, name.parse()) {
        (_, Ok(game)) => return dispatch(game, Call(name, &args)),
        ("verify", _) => return verify::run(&args),
        ("info", _) => return info::run(&args),
        _ => {}
    }
    let game = games::required(syntax, &args)?;
    if !["test", "submission", "validate", "package"].contains(&name) && !args.has("--suite") {
        return dispatch(game, Call(name, &args));
    }
    let no_judge = || Failure::Usage(format!("{game} has no judge, so {name} does not go with it"));
    dispatch_judged(game, JudgeCall(name, &args)).ok_or_else(no_judge)?
}

/// A command that is about one game, by its name.
struct Call<'a>(&'a str, &'a Args);

impl<G: GameCli> Job<G, Result<(), Failure>> for Call<'_> {
    fn run(self) -> Result<(), Failure> {
        let Self(name, args) = self;
        let command = match name {
            "advise" => advise::run,
            "play" => play::run,
            "review" => review::run,
            "stats" => stats::run,
            "cases" => cases::run,
            _ => answer::run,
        };
        // Even where no table is read, a bad one is an error.
        command(args, &Solvers::open(args)?.get::<G>()?)
    }
}

/// The same for a command that needs the game's judge.
struct JudgeCall<'a>(&'a str, &'a Args);

impl<G: ContestCli> Job<G, Result<(), Failure>> for JudgeCall<'_> {
    fn run(self) -> Result<(), Failure> {
        let Self(name, args) = self;
        let command = match name {
            "test" => test::run,
            "submission" => submission::run,
            "validate" => validate::run,
            "package" => package::run,
            _ => cases::write_suite,
        };
        command(args, &Solvers::open(args)?.get::<G>()?)
    }
}
