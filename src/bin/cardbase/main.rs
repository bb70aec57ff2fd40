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
use std::process::ExitCode;

use cardbase::games::{Job, SUPERVISOR, dispatch, dispatch_judged, supervise};
use commands::contest::{cases, package, submission, test, validate};
use commands::study::{advise, play, review, stats};
use commands::{answer, info, verify};
use games::{ContestCli, GameCli};
use options::Solvers;
use shell::args::Args;
use shell::failure::Failure;
use shell::quote::quote;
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

  -h, --help                  Show this help, or after a command its options
  -V, --version               Show the version

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    operands: Operands::One,
};

fn main() -> ExitCode {
    shell::output::exit_status(run())
}

fn run() -> Result<(), Failure> {
    let mut words = env::args_os().skip(1);
    let name = words.next().unwrap_or_default();
    let text = &*name.to_string_lossy();
    if let Ok(game) = text.parse() {
        return dispatch(game, Call(text, &Args::parse(&games::answer_syntax(game), words)?));
    }
    let syntax = match text {
        "advise" => &advise::SYNTAX,
        "play" => &play::SYNTAX,
        "review" => &review::SYNTAX,
        "stats" => &stats::SYNTAX,
        "cases" => &cases::SYNTAX,
        "test" => &test::SYNTAX,
        "submission" => &submission::SYNTAX,
        "validate" => &validate::SYNTAX,
        "package" => &package::SYNTAX,
        SUPERVISOR => return supervise().map_err(Failure::Output),
        "verify" => return verify::run(&Args::parse(&verify::SYNTAX, words)?),
        "info" => return info::run(&Args::parse(&info::SYNTAX, words)?),
        "help" => return shell::output::say(SYNTAX.help),
        other => {
            if let Err(ending @ (Failure::Answered | Failure::Output(_))) =
                Args::parse(&SYNTAX, [name.clone()].into_iter())
            {
                return Err(ending);
            }
            let found = if other.is_empty() { "nothing".into() } else { quote(other) };
            let commands = "seven, orko, whist, advise, play, test, verify and others";
            return Err(Failure::Usage(format!("expected a command ({commands}), found {found}")));
        }
    };
    let args = Args::parse(syntax, words)?;
    let game = games::required(syntax, &args)?;
    if !["test", "submission", "validate", "package"].contains(&text) && !args.has("--suite") {
        return dispatch(game, Call(text, &args));
    }
    let no_judge = || Failure::Usage(format!("{game} has no judge, so {text} does not go with it"));
    dispatch_judged(game, JudgeCall(text, &args)).ok_or_else(no_judge)?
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
