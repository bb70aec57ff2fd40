//! `cardbase validate`.

use cardbase::Solver;
use cardbase::games::{MOST_VIOLATIONS, validate};

use crate::games::GameCli;
use crate::screens::counted;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::source::Source;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Checks input strictly against the judge's statement.

Usage: cardbase validate seven|orko [FILE]

With no FILE, or -, it reads standard input. It lists the first 20 violations,
each with its line. The exit status is 0 for a valid file, and 1 otherwise.

Example:
  cardbase validate orko deals.in",
    operands: Operands::GameAndFile,
};

pub fn run<G: GameCli>(args: &Args, _: &Solver<G>) -> Result<(), Failure> {
    let source = Source::new(args.rest().first());
    let validation = source.open().and_then(validate::<G::Statement>);
    let violations = match validation.map_err(|error| source.unreadable(&error))? {
        Ok(cases) => return say(format_args!("{source}: valid, with {}", counted(cases, "case"))),
        Err(violations) => violations,
    };
    let lines: Vec<_> =
        violations.iter().map(|(line, fault)| format!("{source}: line {line}: {fault}")).collect();
    // A closed pipe must not make the file valid.
    let _ = say(lines.join("\n"));
    Err(Failure::Fault(match violations.len() {
        MOST_VIOLATIONS => {
            format!("{source}: not valid; stopped after {MOST_VIOLATIONS} violations")
        }
        count => format!("{source}: not valid: {}", counted(count as u64, "violation")),
    }))
}
