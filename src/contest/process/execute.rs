//! Has a supervisor run a solution once.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use super::message::{Limits, Request, RunResult, SUPERVISOR};
use super::system;

/// Runs `command`, a program and its arguments, with `input` to read.
///
/// This program must call [`super::supervise`] when its argument is [`SUPERVISOR`].
pub fn execute(command: &[OsString], input: &str, limit: Duration, limits: Limits) -> RunResult {
    let request = Request { command: command.into(), input: input.into(), limit, limits };
    ask(&request).map_err(|error| {
        format!("cannot run a second cardbase to watch over the solution: {error}")
    })?
}

fn ask(request: &Request) -> io::Result<RunResult> {
    // On Linux this name stays ours even if the file is replaced or removed.
    let ours = Path::new("/proc/self/exe");
    let mut command = Command::new(if ours.exists() { ours.into() } else { env::current_exe()? });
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
    reply.ok_or_else(|| io::Error::other("it was killed"))
}
