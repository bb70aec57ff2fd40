//! `cardbase validate`.

use cardbase::games::{MOST_VIOLATIONS, Orko, Problem, Seven, validate};

use crate::flag::{BOUNDS, RANKS};
use crate::games::ContestCli;
use crate::options::Syntax;
use crate::screens::counted;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::name::Name;
use crate::shell::output::{say, tell};
use crate::shell::syntax::{Operands, Part};
use crate::source::Source;

const USAGE: &str = "[FILE...] [OPTIONS]";

pub const SYNTAX: Syntax = Syntax {
    about: "Checks input strictly against the judge's statement.",
    usage: "validate",
    operands: Operands::GameAndFiles,
    parts: &[
        Part { game: Name::Seven, run: run::<Seven>, usage: [USAGE, "cases.in"], flags: &[BOUNDS] },
        Part { game: Name::Orko, run: run::<Orko>, usage: [USAGE, "deals.in"], flags: &[RANKS] },
    ],
    notes: "\
With no FILE, or -, it reads standard input. It lists the first 20 violations
of each file, with their lines. The exit status is 1 if any file is not valid.",
    ..Syntax::PLAIN
};

fn run<G: ContestCli>(args: &Args) -> Result<(), Failure> {
    let mut sources: Vec<_> = args.rest().iter().map(|path| Source::new(Some(path))).collect();
    sources.extend(sources.is_empty().then_some(Source::STANDARD_INPUT));
    let (problem, mut faults, mut printed) = (G::problem(args)?, Vec::new(), Ok(()));
    for source in sources {
        let text = match source.open().and_then(|file| validate(problem.statement(), file)) {
            Ok(Ok(cases)) => format!("{source}: valid, with {}", counted(cases, "case")),
            Ok(Err(violations)) => {
                faults.push(match violations.len() {
                    MOST_VIOLATIONS => {
                        format!("{source}: not valid; stopped after {MOST_VIOLATIONS} violations")
                    }
                    count => format!("{source}: not valid: {}", counted(count as u64, "violation")),
                });
                let lines = violations
                    .iter()
                    .map(|(line, fault)| format!("{source}: line {line}: {fault}"));
                lines.collect::<Vec<_>>().join("\n")
            }
            Err(error) => {
                faults.push(source.why_unreadable(&error));
                continue;
            }
        };
        printed = printed.and_then(|()| say(text));
    }
    faults.iter().for_each(tell);
    // A closed pipe must not make a file valid.
    if faults.is_empty() { printed } else { Err(Failure::Reported) }
}
