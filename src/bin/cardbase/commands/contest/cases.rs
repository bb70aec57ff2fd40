//! `cardbase cases`.

use std::io;

use cardbase::games::{CaseFilter, CasesError, Plan, save, test_files};
use cardbase::{Selection, Solver};

use crate::games::{ContestCli, GameCli};
use crate::options;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Writes valid input, or a whole test set with its answers.

Usage: cardbase cases seven|orko|whist [OPTIONS]

  --count N      Write N random cases (default: 19 for seven, and else 10)
  --seed S       Choose other cases: a number, or random (default: 0)
seven:
  --deck COUNTS  Draw the cases from this deck, and with --all write all of its
                 cases. With --suite, these are the largest counts
orko:
  --ranks N      Each colour has the values 1 to N (default: 5)
  --tricks T     Only deals in which the leader takes T tricks
whist:
  --trump T      S, H, D or C, or NT for none (default: a random suit)
  --tricks N     Deal N cards to each hand, at most 26 (default: 13)
seven, orko:
  --all          Write every case that the table covers
  --judge        Keep to cases that the judge may send
  --suite DIR    Write the tests that \"cardbase test\" starts with, as NAME.in
                 and NAME.out. No file that differs is overwritten
  --tables DIR   With --all: use the tables in DIR

Examples:
  cardbase cases seven --judge --seed 7 > cases.in
  cardbase cases orko --suite tests
  cardbase cases whist --count 1000 | cardbase whist",
    operands: Operands::One,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    let (count, filter) = (args.number("--count", 0..=u64::MAX)?, G::filter(args)?);
    if args.has("--all") {
        args.forbid(&["--count", "--seed"], "--all")?;
    }
    let seed = options::seed(args)?;
    if args.has("--tables") && (!args.has("--all") || args.has("--deck")) {
        tell("these cases do not depend on --tables; --all alone writes the table's cases");
    }
    let random = Selection::Random { count: count.unwrap_or(G::USUAL_CASES), seed };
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

/// `--suite`, which only a game with a judge has.
pub fn write_suite<G: ContestCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    G::filter(args)?;
    args.forbid(&["--count", "--all", "--tricks"], "--suite")?;
    let folder = args.folder("--suite")?.unwrap_or(".".as_ref());
    let (seed, problem) = (options::seed(args)?, G::problem(args)?);
    let progress = Progress::new("choosing cases".into());
    let tests = Plan::suite(problem, solver, seed).texts(solver);
    drop(progress);
    let files =
        tests.iter().flat_map(|(name, texts)| test_files(name, ["in", "out"], texts.clone()));
    save(folder, &files.collect()).map_err(super::not_saved)?;
    say(format_args!("{} holds {} tests", shown(folder), tests.len()))
}
