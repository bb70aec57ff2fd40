//! `cardbase test`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cardbase::Game;
use cardbase::contest::{FailedRun, Plan, Trial, save, test_files};
use cardbase::orko::Orko;
use cardbase::request::grammar::{Operands, Part, Syntax};
use cardbase::request::{Failure, Request, Result};
use cardbase::seven::Seven;

use super::games::ContestCli;
use super::{MEMORY_LIMIT, SECONDS, limits, not_saved, report};
use crate::shell::output::{say, tell};
use crate::shell::progress::Progress;
use crate::terminal::Command;
use cardbase::request::grammar::flag::*;

const SAVE: Flag = Flag::word("--save", "DIR", "Save a failure there, as an .in and an .out file");
const CASES: Flag = COUNT.about("Send N cases, the suite first (default: 2000, or 200 for orko)");
const USAGE: &str = "[OPTIONS] -- COMMAND...";

pub const SYNTAX: Command = Syntax {
    about: "Runs your solution as the judge would, and finds a small input that it fails.",
    name: "test",
    operands: Operands::GameAndCommand,
    flags: &[CASES, SEED, SECONDS, MEMORY_LIMIT, THREADS, SAVE, JSON, TABLES],
    parts: &[
        Part::new(
            Game::Seven,
            run::<Seven>,
            [USAGE, "--seed random -- python3 solution.py"],
            &[BOUNDS],
        ),
        Part::new(
            Game::Orko,
            run::<Orko>,
            [USAGE, "-- ./solution"],
            &[RANKS, ALL.about("After the suite, send all 8926 openings")],
        ),
    ],
    notes: "\
COMMAND is started directly, with no shell and no sandbox. The exit status is 0
if it is accepted, and 1 otherwise.",
    ..Syntax::PLAIN
};

const MOST_CASES: u64 = 1_000_000_000;

fn run<G: ContestCli>(request @ Request { args, .. }: Request) -> Result {
    let solver = request.solver::<G>()?;
    let command = args.rest();
    if command.is_empty() {
        return Err(Failure::Usage("name the solution after --, as in \"-- ./solution\"".into()));
    }
    let (problem, count) = (G::problem(args)?, args.number(COUNT, 1..=MOST_CASES)?);
    let (time_limit, memory_limit) = limits::<G::Problem>(args)?;
    if args.has(ALL) {
        args.forbid(&[COUNT], "--all")?;
    }
    let (folder, work, seed) = (args.path(SAVE)?, args.work()?, request.seed()?);

    let progress = Progress::with_notes("testing");
    let suite = Plan::suite(problem, solver, seed);
    let plan = match count {
        Some(count) => suite.with_cases(count),
        None if args.has(ALL) => suite.with_every_case().ok_or_else(|| {
            Failure::Usage(format!(
                "--all does not go with {} at this size: there are too many cases",
                G::GAME
            ))
        })?,
        None => suite.with_usual_cases(),
    };
    if let Some(folder) = folder {
        fs::create_dir_all(folder).map_err(|error| not_saved((folder.into(), error)))?;
    }
    let show = |fraction| progress.show_fraction(fraction);
    let (limits, work) = (Default::default(), work.with_progress(&show));
    let trial = Trial { problem, solver, command, time_limit, memory_limit, work, limits };
    let outcome = trial.run(&plan).map_err(Failure::Fault)?;
    drop(progress);

    let saved =
        folder.zip(outcome.failure.as_ref()).map(|(folder, failed)| keep(G::GAME, folder, failed));
    let path = saved.as_ref().and_then(|saved| saved.as_deref().ok());
    let printed = say(if args.has(JSON) {
        report::json(&outcome, path)
    } else {
        report::text(G::GAME, &outcome, path)
    });
    outcome.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    if outcome.failure.is_none() && printed.is_ok() {
        tell(report::usage(outcome.usage, time_limit, memory_limit));
    }
    saved.transpose()?;
    // A closed pipe must not get a solution accepted.
    if outcome.failure.is_some() { Err(Failure::Fault(String::new())) } else { printed }
}

/// Saves a failure under the first name that holds no other, and gives the path of its input.
fn keep(game: Game, folder: &Path, failed: &FailedRun) -> Result<PathBuf> {
    let mut number = 1u64;
    loop {
        let name = format!("{game}-{number}");
        match save(
            folder,
            &test_files(&name, ["in", "out"], [failed.input.clone(), failed.expected.clone()]),
        ) {
            Err((path, error)) if error.kind() == ErrorKind::AlreadyExists && path != folder => {
                number += 1
            }
            saved => return saved.map(|()| folder.join(name + ".in")).map_err(not_saved),
        }
    }
}
