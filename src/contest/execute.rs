//! Runs a solution once, in bounded time and memory.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use super::wait::{GRACE, wait};
use super::watchdog::Watchdog;

/// No right output comes near this. A solution that prints more is stopped.
const MOST_OUTPUT: usize = 1 << 16;
const STDERR_KEPT: usize = 1 << 11;

pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The end of it.
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

/// Starts `command`, a program and its arguments, with `input` to read.
pub fn execute(command: &[OsString], input: &str, limit: Duration) -> io::Result<Execution> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    // A judge's input fits any pipe, so it does not matter whether the solution reads.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    let (stdout, stdout_end) = Capture::start(|text| text.len() <= MOST_OUTPUT)?;
    let (stderr, stderr_end) = Capture::start(|text| {
        text.drain(..text.len().saturating_sub(STDERR_KEPT));
        true
    })?;

    let mut solution = Command::new(program);
    solution.args(arguments).stdin(stdin).stdout(stdout_end).stderr(stderr_end);
    let watchdog = Watchdog::over(&mut solution)?;
    let mut child = solution.spawn()?;
    // The command holds our copies of the pipes, which must close for the output to end.
    drop(solution);
    let status = wait(&mut child, limit, || stdout.len() > MOST_OUTPUT);
    let _ = child.kill();
    drop(watchdog);
    child.wait()?;

    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let ending = match status {
        _ if stdout.len() > MOST_OUTPUT => Ending::Flooded,
        Some(status) => Ending::Exited(status),
        None => Ending::OutOfTime,
    };
    Ok(Execution { ending, stdout, stderr })
}

/// Collects what is written to a pipe, on a thread of its own.
struct Capture {
    text: Arc<Mutex<Vec<u8>>>,
    ended: mpsc::Receiver<()>,
}

impl Capture {
    /// `trim` sees the text after each read, and says whether to read on.
    fn start(trim: fn(&mut Vec<u8>) -> bool) -> io::Result<(Self, Stdio)> {
        let (mut reader, writer) = io::pipe()?;
        let (text, (ending, ended)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let shared = Arc::clone(&text);
        thread::Builder::new().stack_size(1 << 17).spawn(move || {
            let (mut buffer, _ending) = ([0; 1 << 14], ending);
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut text = shared.lock().unwrap_or_else(PoisonError::into_inner);
                text.extend_from_slice(&buffer[..length]);
                if !trim(&mut text) {
                    return;
                }
            }
        })?;
        Ok((Self { text, ended }, writer.into()))
    }

    fn len(&self) -> usize {
        self.text.lock().map_or(0, |text| text.len())
    }

    /// A process that has escaped the watchdog may hold the pipe open, so the wait has a limit.
    fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(GRACE);
        self.text.lock().map(|text| text.clone()).unwrap_or_default()
    }
}
