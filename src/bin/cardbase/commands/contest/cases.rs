//! `cardbase cases`.

use std::io;
use std::path::Path;

use cardbase::games::{CaseFilter, CasesError, Plan, Problem, save, test_files};
use cardbase::{Selection, Solver};

use crate::games::ContestCli;
use crate::options;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes valid judge input, or a whole test set with its answers.

Usage: cardbase cases seven|orko [OPTIONS]

  --count N      Write N random cases (default: 19 for seven, 10 for orko)
  --seed S       Choose other cases: a number, or random (default: 0)
  --all          Write every case that the table covers, or that --deck has
  --judge        Keep to cases that the judge may send
  --deck COUNTS  seven: draw the cases from this deck. With --suite, these are
                 the largest counts
  --ranks N      orko: each colour has the values 1 to N (default: 5)
  --tricks T     orko: only deals in which the leader takes T tricks
  --suite DIR    Write the tests that \"cardbase test\" starts with, as NAME.in
                 and NAME.out. No file that differs is overwritten
  --tables DIR   With --all: use the tables in DIR

Examples:
  cardbase cases seven --judge --seed 7 > cases.in
  cardbase cases orko --suite tests",
    operands: Operands::One,
};

pub fn run<G: ContestCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    let (count, filter) = (args.number("--count", 0..=u64::MAX)?, G::filter(args)?);
    let suite = args.folder("--suite")?;
    if suite.is_some() {
        args.forbid(&["--count", "--all", "--tricks"], "--suite")?;
    } else if args.has("--all") {
        args.forbid(&["--count", "--seed"], "--all")?;
    }
    let seed = options::seed(args)?;
    if let Some(folder) = suite {
        return write_suite::<G>(G::problem(args)?, solver, seed, folder);
    }
    if args.has("--tables") && (!args.has("--all") || args.has("--deck")) {
        tell("these cases do not depend on --tables; --all alone writes the table's cases");
    }
    let random = Selection::Random { count: count.unwrap_or(G::Problem::MOST_CASES as u64), seed };
    let selection = if args.has("--all") { Selection::All } else { random };

    // Cases that scroll by are their own progress.
    let progress = (!io::IsTerminal::is_terminal(&io::stdout()))
        .then(|| Progress::new("choosing cases".into()));
    let show = |fraction| progress.iter().for_each(|progress| progress.show_fraction(fraction));
    let work = args.work()?.with_progress(&show);
    filter.write(solver, selection, work, io::stdout().lock()).map_err(|error| match error {
        CasesError::Write(error) => Failure::Output(error),
        CasesError::Impossible(error) => Failure::Fault(error.to_string()),
        CasesError::NotCovered if solver.info().is_some() => Failure::Usage(
            "the table does not cover the deals of these --ranks, \
                 so use --count and not --all"
                .into(),
        ),
        CasesError::NotCovered => Failure::Fault(options::no_table(G::GAME)),
    })
}

fn write_suite<G: ContestCli>(
    problem: G::Problem,
    solver: &Solver<G>,
    seed: u64,
    folder: &Path,
) -> Result<(), Failure> {
    let progress = Progress::new("choosing cases".into());
    let tests = Plan::suite(problem, solver, seed).texts(solver);
    drop(progress);
    let files =
        tests.iter().flat_map(|(name, texts)| test_files(name, ["in", "out"], texts.clone()));
    save(folder, &files.collect()).map_err(super::not_saved)?;
    say(format_args!("{} holds {} tests", shown(folder), tests.len()))
}
