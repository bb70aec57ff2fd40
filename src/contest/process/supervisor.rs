//! The supervisor: runs a solution once, in bounded time, and leaves nothing of it running.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{self, Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::capture::Capture;
use super::message::{CLOCK_FACTOR, Ending, Execution, MOST_OUTPUT, Request, RunResult};
use super::start::why_not_started;
use super::{system, tree};
use crate::base::fresh_seed;

/// Enough for a sanitizer's whole report.
const STDERR_KEPT: usize = 1 << 18;
/// Adding up processor time reads a file for every process of the machine.
const PAUSE_PAST_LIMIT: Duration = Duration::from_millis(20);

/// Reads a request from standard input, and writes the reply to standard output. It stops the
/// solution when standard input ends, as it does if the program that asked is killed.
pub fn supervise() -> io::Result<()> {
    let request = bincode::deserialize_from(io::stdin().lock()).map_err(io::Error::other)?;
    let reply: RunResult = run(&request).map_err(|error| error.to_string());
    let mut output = io::stdout().lock();
    output.write_all(&bincode::serialize(&reply).map_err(io::Error::other)?)?;
    output.flush()
}

fn run(request: &Request) -> io::Result<Execution> {
    let (program, arguments) = request.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let mut solution = Command::new(program);
    solution.args(arguments).stdin(as_file(&request.input)?).stdout(stdout_end).stderr(stderr_end);
    let not_started =
        |error: io::Error| io::Error::other(why_not_started(program, &error.to_string()));
    // It starts before any thread does, while there is least of us for it to inherit.
    let mut running = Running(system::start(solution, request.limits).map_err(not_started)?);
    let started = Instant::now();

    let stdout = Capture::start(stdout, |text| text.len() <= MOST_OUTPUT)?;
    let stderr = Capture::start(stderr, |text| {
        text.drain(..text.len().saturating_sub(STDERR_KEPT));
        true
    })?;
    let asker = thread::Builder::new().stack_size(1 << 16).spawn(|| io::stdin().read(&mut [0]))?;
    let ending = running.wait(request.limit, || stdout.len() > MOST_OUTPUT || asker.is_finished());
    let by_clock = started.elapsed();
    drop(running);

    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    Ok(Execution {
        ending: if stdout.text.len() > MOST_OUTPUT { Ending::Flooded } else { ending? },
        printed_late: stdout.last_written.is_some_and(|last| last >= started + by_clock / 2),
        stdout: stdout.text,
        stderr: stderr.text,
        stderr_bytes: stderr.bytes,
        usage: system::usage_of_children(),
    })
}

/// A file with no name, since solutions may seek in their input or map it.
fn as_file(input: &str) -> io::Result<File> {
    let path = env::temp_dir().join(format!("cardbase-{}-{}.in", process::id(), fresh_seed()));
    let file = File::create_new(&path).and_then(|mut file| {
        let reader = file.write_all(input.as_bytes()).and_then(|()| File::open(&path));
        let _ = fs::remove_file(&path);
        reader
    });
    file.map_err(|error| {
        io::Error::other(format!("cannot write the test to {path:?}: {error}; check TMPDIR"))
    })
}

/// The solution. It is killed when this is dropped, with all that it has started.
struct Running(Child);

impl Running {
    fn wait(&mut self, limit: Duration, gives_up: impl Fn() -> bool) -> io::Result<Ending> {
        let cpu_time = || tree::descendants().iter().map(|(_, time)| time).sum::<Duration>();
        let started = Instant::now();
        loop {
            let waited = started.elapsed();
            match self.0.try_wait()? {
                Some(status) if status.success() => return Ok(Ending::Success),
                Some(status) => {
                    let is_signal = status.code().is_none();
                    return Ok(Ending::Failure { how: status.to_string(), is_signal });
                }
                None if gives_up()
                    || waited > limit * CLOCK_FACTOR
                    || waited > limit && cpu_time() > limit =>
                {
                    return Ok(Ending::OutOfTime);
                }
                None if waited > limit => thread::sleep(PAUSE_PAST_LIMIT.min(limit)),
                None => thread::sleep(
                    (waited / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)),
                ),
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        system::kill_group(self.0.id());
        let _ = self.0.kill().and_then(|()| self.0.wait());
        // On Linux the processes that have left the group are our children by now.
        for _ in 0..1000 {
            if !system::reap_children() {
                break;
            }
            tree::descendants().into_iter().for_each(|(process, _)| system::kill(process));
            thread::sleep(Duration::from_millis(1));
        }
    }
}
