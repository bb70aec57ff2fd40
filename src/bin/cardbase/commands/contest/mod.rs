//! The commands for contestants and problem setters.

pub mod cases;
mod games;
pub mod package;
mod report;
pub mod submission;
pub mod test;
pub mod validate;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use cardbase::contest::{MEGABYTE, Plan, Problem};

use self::games::ContestCli;
use crate::shell::output::fault;
use crate::shell::progress::Progress;
use cardbase::request::grammar::flag::TIME_LIMIT;
use cardbase::request::grammar::{Args, Flag};
use cardbase::request::{Failure, Request, Result};

const SECONDS: Flag = TIME_LIMIT.about("Processor time for each run (default: 1, or 2 for orko)");
const MEMORY_LIMIT: Flag =
    Flag::word("--memory-limit", "MB", "Or none (default: none, or 16 for orko)");

/// On processor time and on bytes of memory: the flags', or else the judge's.
fn limits<P: Problem>(args: &Args) -> Result<(Duration, Option<u64>)> {
    let time_limit = args.time_limit()?.unwrap_or(P::TIME_LIMIT);
    let memory_limit = match args.text(MEMORY_LIMIT) {
        None => P::MEMORY_LIMIT,
        Some(word) if word.eq_ignore_ascii_case("none") => None,
        _ => args.number(MEMORY_LIMIT, 1..=1_000_000)?.map(|megabytes| megabytes * MEGABYTE),
    };
    Ok((time_limit, memory_limit))
}

/// Each test's name, input and right output.
fn suite<G: ContestCli>(request: Request) -> Result<Vec<(String, [String; 2])>> {
    let (solver, seed) = (request.solver::<G>()?, request.seed()?);
    let _progress = Progress::new("choosing cases");
    Ok(Plan::suite(G::problem(request.args)?, solver, seed).texts(solver))
}

fn not_saved((path, error): (PathBuf, io::Error)) -> Failure {
    match error.kind() {
        ErrorKind::AlreadyExists => fault(path, "exists and differs, so nothing was written"),
        _ => fault(path, format!("cannot write: {error}")),
    }
}
