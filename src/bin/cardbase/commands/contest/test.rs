//! `cardbase test`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cardbase::Solver;
use cardbase::games::{FailedRun, Plan, Trial, save};

use super::{not_saved, report};
use crate::games::GameCli;
use crate::options;
use crate::screens::screen;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown};
use crate::shell::progress::Progress;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Runs your solution as the judge would, and finds a small input that it fails.

Usage: cardbase test seven|orko [OPTIONS] -- COMMAND...

  --count N             Send N cases: samples and edge cases, then random ones
                        (default: 2000 for seven, 200 for orko)
  --all                 orko: after the edge cases, send all 8926 openings
  --seed S              Choose other cases: a number, or random (default: 0)
  --time-limit SECONDS  For each run (default: 1 for seven, 2 for orko)
  --threads N           Have N runs going at once (default: all cores)
  --save DIR            Save a failure there, as an .in and an .out file
  --json                Write JSON
  --tables DIR          Use the tables in DIR

COMMAND is started directly, with no shell and no sandbox. The exit status is 0
if it is accepted, and 1 otherwise.

Examples:
  cardbase test orko -- ./solution
  cardbase test seven --seed random -- python3 solution.py",
    operands: Operands::GameAndCommand,
};

const MOST_CASES: u64 = 1_000_000_000;

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    let command = args.rest();
    let program = command.first().ok_or_else(|| {
        Failure::Usage("name the solution after --, as in \"-- ./solution\"".into())
    })?;
    let count = args.number("--count", 1..=MOST_CASES)?;
    let time_limit = options::time_limit(args)?.unwrap_or(G::TIME_LIMIT);
    if args.has("--all") {
        args.forbid(&["--count"], "--all")?;
    }
    let (folder, work, seed) = (args.folder("--save")?, args.work()?, options::seed(args)?);

    let progress = Progress::new("testing".into());
    let suite = Plan::suite(solver, seed);
    let plan = match args.has("--all") {
        true => suite.with_every_case(),
        false => Some(suite.with_cases(count.unwrap_or(G::TRIAL_CASES))),
    };
    let plan = plan.ok_or_else(|| Failure::Usage(format!("--all does not go with {}", G::GAME)))?;
    if let Some(folder) = folder {
        fs::create_dir_all(folder).map_err(|error| not_saved((folder.into(), error)))?;
    }
    let show = |fraction| progress.show_fraction(fraction);
    let trial = Trial { solver, command, time_limit, work: work.with_progress(&show) };
    let outcome = trial.run(&plan).map_err(|error| {
        let hint = if Path::new(program).is_file() && error.kind() == ErrorKind::NotFound {
            "; give its path, as in ./solution"
        } else {
            ""
        };
        Failure::Fault(format!("cannot start {}: {error}{hint}", shown(program)))
    })?;
    drop(progress);

    let saved =
        folder.zip(outcome.failure.as_ref()).map(|(folder, failed)| keep::<G>(folder, failed));
    let path = saved.as_ref().and_then(|saved| saved.as_deref().ok());
    let printed = say(screen(
        args,
        || report::json(&outcome, path),
        || report::text::<G>(&outcome, solver, path),
    ));
    saved.transpose()?;
    // A closed pipe must not get a solution accepted.
    if outcome.failure.is_some() { Err(Failure::Reported) } else { printed }
}

/// Saves a failure under the first name that holds no other, and gives the path of its input.
fn keep<G: GameCli>(folder: &Path, failed: &FailedRun<G::Case>) -> Result<PathBuf, Failure> {
    let mut number = 1u64;
    loop {
        let name = format!("{}-{number}", G::GAME);
        match save(folder, &[(name.clone(), [failed.input.clone(), failed.expected.clone()])]) {
            Err((path, error)) if error.kind() == ErrorKind::AlreadyExists && path != folder => {
                number += 1
            }
            saved => return saved.map(|()| folder.join(name + ".in")).map_err(not_saved),
        }
    }
}
