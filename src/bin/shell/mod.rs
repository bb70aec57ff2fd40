//! What the two programs share: arguments, messages, progress and the exit status.

pub mod args;
pub mod failure;
pub mod progress;
#[path = "../../text/quote.rs"]
pub mod quote;

use std::io::{self, Write};
use std::process::ExitCode;

use failure::Failure;

const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// Writes a line of results.
pub fn say(text: impl std::fmt::Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{text}").map_err(Failure::Output)
}

/// Writes a line to standard error. If that fails, there is nobody left to tell.
pub fn tell(text: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("{PROGRAM}: {text}\n").as_bytes());
}

pub fn exit_status(outcome: Result<(), Failure>) -> ExitCode {
    let (message, status) = match outcome {
        Ok(()) | Err(Failure::Answered) => return ExitCode::SUCCESS,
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
