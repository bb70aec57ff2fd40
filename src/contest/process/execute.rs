//! Has a supervisor run a solution once.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use super::message::{Request, RunResult, SUPERVISOR};
use super::system;

/// Runs `command`, a program and its arguments, with `input` to read.
///
/// This program must call [`super::supervise`] when its argument is [`SUPERVISOR`].
pub fn execute(command: &[OsString], input: &str, limit: Duration) -> RunResult {
    let request = Request { command: command.into(), input: input.into(), limit };
    ask(&request).unwrap_or_else(|error| Err(error.to_string()))
}

fn ask(request: &Request) -> io::Result<RunResult> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(SUPERVISOR).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    system::give_own_group(&mut command);
    let mut supervisor = command.spawn()?;
    let pipes = supervisor.stdin.as_mut().zip(supervisor.stdout.as_mut());
    let reply = pipes.and_then(|(asking, replies)| {
        asking.write_all(&bincode::serialize(request).ok()?).ok()?;
        bincode::deserialize_from(io::BufReader::new(replies)).ok()
    });
    // This fails if we were started with SIGCHLD ignored, and the reply has told all.
    let _ = supervisor.wait();
    reply.ok_or_else(|| io::Error::other("the process that watched over it was killed"))
}
