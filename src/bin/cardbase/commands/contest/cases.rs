//! `cardbase cases`.

use std::io;

use cardbase::contest::{Problem, save, test_files};
use cardbase::orko::Orko;
use cardbase::request::grammar::{Part, Syntax};
use cardbase::request::{Failure, Request, Result};
use cardbase::seven::Seven;
use cardbase::whist::Whist;
use cardbase::{CaseFilter, CasesError, Game, Selection, Solvable};

use super::games::ContestCli;
use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;
use crate::terminal::Command;
use cardbase::request::grammar::flag::*;

const SUITE: Flag =
    Flag::word("--suite", "DIR", "Write the tests that \"cardbase test\" starts with, and answers");
const PARTS: Flag = DECK.about("Take parts of this deck. With --suite: the largest counts");
const RESULT: Flag = TRICKS.about("Only deals in which the leader takes N tricks");

pub const SYNTAX: Command = Syntax {
    about: "Writes valid input, or a whole test set with its answers.",
    name: "cases",
    flags: &[COUNT, SEED],
    parts: &[
        Part::new(
            Game::Seven,
            run_or_write_suite::<Seven>,
            ["[OPTIONS]", "--judge --seed 7 > cases.in"],
            &[PARTS, ALL, JUDGE, SUITE, TABLES],
        ),
        Part::new(
            Game::Orko,
            run_or_write_suite::<Orko>,
            ["[OPTIONS]", "--suite tests"],
            &[RANKS, RESULT, ALL, JUDGE, SUITE, TABLES],
        ),
        Part::new(
            Game::Whist,
            |request| run::<Whist>(request, request.args.endings()?, 10),
            ["[OPTIONS]", "--count 1000 | cardbase whist"],
            &[ANY_TRUMP, TRICKS],
        ),
    ],
    ..Syntax::PLAIN
};

/// It writes the `usual` number of cases unless it is told.
fn run<G: Solvable>(
    request @ Request { args, .. }: Request,
    filter: impl CaseFilter<G>,
    usual: usize,
) -> Result {
    let solver = request.solver::<G>()?;
    let count = args.number(COUNT, 0..=u64::MAX)?;
    if args.has(ALL) {
        args.forbid(&[COUNT, SEED], "--all")?;
    }
    let seed = request.seed()?;
    if args.has(TABLES) && (!args.has(ALL) || args.has(DECK)) {
        tell("these cases do not depend on --tables; --all alone writes the table's cases");
    }
    let random = Selection::Random { count: count.unwrap_or(usual as u64), seed };
    let selection = if args.has(ALL) { Selection::All } else { random };

    // Cases that scroll by are their own progress.
    let progress =
        (!io::IsTerminal::is_terminal(&io::stdout())).then(|| Progress::new("choosing cases"));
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
        CasesError::NotCovered => Failure::NoTable(G::GAME),
    })
}

/// `--suite`, which only a game with a judge has.
fn run_or_write_suite<G: ContestCli>(request @ Request { args, .. }: Request) -> Result {
    let filter = G::filter(args)?;
    let Some(folder) = args.path(SUITE)? else {
        return run(request, filter, G::Problem::MOST_CASES);
    };
    args.forbid(&[COUNT, ALL, TRICKS], "--suite")?;
    let tests = super::suite::<G>(request)?;
    let files =
        tests.iter().flat_map(|(name, texts)| test_files(name, ["in", "out"], texts.clone()));
    save(folder, &files.collect()).map_err(super::not_saved)?;
    say(format_args!("{} holds {} tests", shown(folder), tests.len()))
}
