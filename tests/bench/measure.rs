//! Takes times and peak memory.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The median seconds of each side. The sides take turns, so that noise falls on all alike.
pub fn medians<const SIDES: usize>(rounds: usize, sides: [&dyn Fn(); SIDES]) -> [f64; SIDES] {
    let mut times = [(); SIDES].map(|()| Vec::new());
    for _ in 0..rounds {
        for (side, times) in sides.iter().zip(&mut times) {
            let start = Instant::now();
            side();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[rounds / 2].as_secs_f64()
    })
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    // Cargo's library path would add failed lookups to the start of every program.
    command.args(&words[1..]).env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH");
    command
}

/// The full path of a system program, so that no side pays for searching.
pub fn system(name: &str) -> String {
    let folders = std::env::var("PATH").unwrap();
    let mut paths = folders.split(':').map(|folder| format!("{folder}/{name}"));
    paths.find(|path| fs::exists(path).unwrap_or(false)).unwrap()
}

/// Runs a command that must succeed, with its output to `/dev/null`.
pub fn run(words: &[&str]) {
    assert!(
        command(words).stdin(Stdio::null()).stdout(Stdio::null()).status().unwrap().success(),
        "{words:?}"
    );
}

pub fn output(words: &[&str]) -> String {
    let output = command(words).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{words:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn peak_so_far(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(1024.0 * kibibytes.parse::<f64>().ok()?)
}

/// The peak resident bytes of a filter, read once it has written `lines` and waits for more input.
pub fn peak_of_filter(words: &[&str], input: &str, lines: usize) -> f64 {
    let mut child = command(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut stdout) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    thread::scope(|scope| {
        scope.spawn(|| io::copy(&mut File::open(input).unwrap(), &mut stdin).unwrap());
        assert_eq!((&mut stdout).split(b'\n').take(lines).count(), lines);
    });
    let peak = peak_so_far(child.id()).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());
    peak
}

/// The peak resident bytes of a long command, read every millisecond.
pub fn peak_of_job(words: &[&str]) -> f64 {
    let mut child = command(words).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while let Some(now) = peak_so_far(child.id()) {
        peak = now.max(peak);
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    peak
}
