//! Results, messages and the exit status.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{self, ExitCode};

use cardbase::Allocator;
use cardbase::request::{Failure, Result};
use cardbase::text::{WIDTH, printable, wrapped};

pub const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// Writes a line of results.
pub fn say(text: impl std::fmt::Display) -> Result {
    writeln!(io::stdout(), "{text}").map_err(Failure::Output)
}

/// Writes a line to standard error, wrapped on a terminal. If that fails, nobody is left to tell.
pub fn tell(text: impl std::fmt::Display) {
    let line = format!("{PROGRAM}: {text}");
    let text = if io::stderr().is_terminal() { wrapped(&line, WIDTH).join("\n") } else { line };
    let _ = io::stderr().write_all((text + "\n").as_bytes());
}

/// A path, safe to print.
pub fn shown(path: impl AsRef<Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(|| {
    // Of several threads that run short, the first ends the program while it holds the lock.
    let mut messages = io::stderr().lock();
    let _ = writeln!(messages, "{PROGRAM}: not enough memory for this job");
    process::exit(1)
});

/// A usage error points to the help of `command`. A fault with no words has been reported already.
pub fn exit_status(outcome: Result, command: &str) -> ExitCode {
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Help(text)) => return exit_status(say(text), command),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            tell(format_args!("cannot write to standard output: {error}"))
        }
        Err(Failure::Usage(message)) => {
            let see = if message.ends_with('?') { " See" } else { "; see" };
            tell(format_args!(
                "{message}{see} \"{} --help\"",
                format!("{PROGRAM} {command}").trim_end()
            ));
            return ExitCode::from(2);
        }
        Err(Failure::Fault(message)) if message.is_empty() => {}
        Err(failure) => tell(failure),
    }
    ExitCode::FAILURE
}

/// What is wrong with a file.
pub fn fault(path: impl AsRef<Path>, cause: impl std::fmt::Display) -> Failure {
    Failure::Fault(format!("{}: {cause}", shown(path)))
}
