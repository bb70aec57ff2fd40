//! `cardbase cases`.

use std::io;

use cardbase::Selection;
use cardbase::games::{CaseFilter, CasesError, Orko, Plan, Seven, Whist, save, test_files};

use crate::flag::*;
use crate::games::{CasesCli, ContestCli};
use crate::options::{self, Syntax};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::name::Name;
use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;
use crate::shell::syntax::{Flag, Part};

const SUITE: Flag =
    Flag::word("--suite", "DIR", "Write the tests that \"cardbase test\" starts with, and answers");
const PARTS: Flag = DECK.about("Take parts of this deck. With --suite: the largest counts");
const RESULT: Flag = TRICKS.about("Only deals in which the leader takes N tricks");

pub const SYNTAX: Syntax = Syntax {
    about: "Writes valid input, or a whole test set with its answers.",
    usage: "cases",
    flags: &[COUNT, SEED],
    parts: &[
        Part {
            game: Name::Seven,
            run: run_or_write_suite::<Seven>,
            usage: ["[OPTIONS]", "--judge --seed 7 > cases.in"],
            flags: &[PARTS, ALL, JUDGE, SUITE, TABLES],
        },
        Part {
            game: Name::Orko,
            run: run_or_write_suite::<Orko>,
            usage: ["[OPTIONS]", "--suite tests"],
            flags: &[RANKS, RESULT, ALL, JUDGE, SUITE, TABLES],
        },
        Part {
            game: Name::Whist,
            run: run::<Whist>,
            usage: ["[OPTIONS]", "--count 1000 | cardbase whist"],
            flags: &[ANY_TRUMP, TRICKS],
        },
    ],
    ..Syntax::PLAIN
};

fn run<G: CasesCli>(args: &Args) -> Result<(), Failure> {
    let solver = &options::solver::<G>(args)?;
    let (count, filter) = (args.number(COUNT, 0..=u64::MAX)?, G::filter(args)?);
    if args.has(ALL) {
        args.forbid(&[COUNT, SEED], "--all")?;
    }
    let seed = options::seed(args)?;
    if args.has(TABLES) && (!args.has(ALL) || args.has(DECK)) {
        tell("these cases do not depend on --tables; --all alone writes the table's cases");
    }
    let random = Selection::Random { count: count.unwrap_or(G::USUAL_CASES), seed };
    let selection = if args.has(ALL) { Selection::All } else { random };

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
fn run_or_write_suite<G: ContestCli>(args: &Args) -> Result<(), Failure> {
    let Some(folder) = args.folder(SUITE)? else { return run::<G>(args) };
    let solver = &options::solver::<G>(args)?;
    G::filter(args)?;
    args.forbid(&[COUNT, ALL, TRICKS], "--suite")?;
    let (seed, problem) = (options::seed(args)?, G::problem(args)?);
    let progress = Progress::new("choosing cases".into());
    let tests = Plan::suite(problem, solver, seed).texts(solver);
    drop(progress);
    let files =
        tests.iter().flat_map(|(name, texts)| test_files(name, ["in", "out"], texts.clone()));
    save(folder, &files.collect()).map_err(super::not_saved)?;
    say(format_args!("{} holds {} tests", shown(folder), tests.len()))
}
