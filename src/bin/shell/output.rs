//! Results, messages and the exit status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::failure::Failure;
use super::quote::printable;

pub const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// Writes a line of results.
pub fn say(text: impl std::fmt::Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{text}").map_err(Failure::Output)
}

/// Writes a line to standard error. If that fails, there is nobody left to tell.
pub fn tell(text: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("{PROGRAM}: {text}\n").as_bytes());
}

/// A path, safe to print.
pub fn shown(path: impl AsRef<Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

/// Refuses a job that would abort for lack of memory.
pub fn require_memory(bytes: usize, job: &str) -> Result<(), Failure> {
    if cardbase::games::has_room(bytes) {
        return Ok(());
    }
    let megabytes = bytes.div_ceil(1_000_000);
    Err(Failure::Fault(format!("not enough memory: {job} takes about {megabytes} MB")))
}

pub fn exit_status(outcome: Result<(), Failure>) -> ExitCode {
    let (message, status) = match outcome {
        Ok(()) | Err(Failure::Answered) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("cannot write to standard output: {error}"), 1),
        Err(Failure::Fault(message)) => (message, 1),
        Err(Failure::Usage(message)) => (format!("{message}; see \"{PROGRAM} --help\""), 2),
    };
    tell(message);
    ExitCode::from(status)
}
