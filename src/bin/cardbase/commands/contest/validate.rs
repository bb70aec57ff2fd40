//! `cardbase validate`.

use cardbase::contest::{MOST_VIOLATIONS, Problem, validate};
use cardbase::orko::Orko;
use cardbase::request::grammar::{Operands, Part, Syntax};
use cardbase::request::{Failure, Request};
use cardbase::seven::Seven;
use cardbase::{Game, JudgeError};

use super::games::ContestCli;
use crate::shell::output::{say, tell};
use crate::terminal::{Command, name, open, within};
use cardbase::request::grammar::flag::{BOUNDS, RANKS};
use cardbase::text::{counted, joined};

const USAGE: &str = "[FILE...] [OPTIONS]";

pub const SYNTAX: Command = Syntax {
    about: "Checks input strictly against the judge's statement.",
    name: "validate",
    operands: Operands::GameAndFiles,
    parts: &[
        Part::new(Game::Seven, run::<Seven>, [USAGE, "cases.in"], &[BOUNDS]),
        Part::new(Game::Orko, run::<Orko>, [USAGE, "deals.in"], &[RANKS]),
    ],
    notes: "\
With no FILE, or -, it reads standard input. It lists the first 20 violations
of each file, with their lines. The exit status is 1 if any file is not valid.",
    ..Syntax::PLAIN
};

fn run<G: ContestCli>(Request { args, .. }: Request) -> Result<(), Failure> {
    let mut paths = Vec::from_iter(args.rest().iter().map(|path| (path != "-").then_some(&**path)));
    paths.extend(paths.is_empty().then_some(None));
    let (problem, mut faults, mut printed) = (G::problem(args)?, Vec::new(), Ok(()));
    for path in paths {
        let source = name(path);
        let text = match open(path).and_then(|file| validate(problem.statement(), file)) {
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
                joined(lines, "\n")
            }
            Err(error) => {
                faults.push(within(path, JudgeError::Read(error)).to_string());
                continue;
            }
        };
        printed = printed.and_then(|()| say(text));
    }
    faults.iter().for_each(tell);
    // A closed pipe must not make a file valid.
    if faults.is_empty() { printed } else { Err(Failure::Fault(String::new())) }
}
