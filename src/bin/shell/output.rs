//! Results, messages and the exit status.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{self, ExitCode};

use super::failure::Failure;
use super::quote::printable;
use cardbase::Allocator;

pub const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// The columns that a screen may fill.
pub const WIDTH: usize = 79;

/// The words of `text`, on lines of at most `width` columns unless one word is longer.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let (mut lines, columns) = (Vec::<String>::new(), |text: &str| text.chars().count());
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| columns(line) + 1 + columns(word) <= width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// Writes a line of results.
pub fn say(text: impl std::fmt::Display) -> Result<(), Failure> {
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

/// A usage error points to the help of `command`, or else of the whole program.
pub fn exit_status(outcome: Result<(), Failure>, command: Option<&str>) -> ExitCode {
    let (message, status) = match outcome {
        Ok(()) | Err(Failure::Answered) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("cannot write to standard output: {error}"), 1),
        Err(Failure::Fault(message)) => (message, 1),
        Err(Failure::Usage(message)) => {
            let command = command.map(|name| format!(" {name}")).unwrap_or_default();
            let see = if message.ends_with('?') { " See" } else { "; see" };
            (format!("{message}{see} \"{PROGRAM}{command} --help\""), 2)
        }
    };
    tell(message);
    ExitCode::from(status)
}
