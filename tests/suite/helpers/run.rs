//! Runs the real programs, from the root of the project.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use super::project;
use crate::support::{CARDBASE, GENERATOR};

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, &*self.stderr), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// The output of a trial that must have been accepted with no warning.
    #[track_caller]
    pub fn accepted(self) -> String {
        self.fails(0, &["cardbase: at most", "processor time (limit"])
    }

    /// The output of a run that must have failed with one clean line that has all of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> String {
        assert_eq!(self.status, Some(status), "{self:?}");
        let message = self.stderr.strip_suffix('\n').expect("a message");
        assert!(!message.contains(char::is_control), "{self:?}");
        assert!(
            words.iter().all(|word| message.contains(word)),
            "{message} lacks one of {words:?}"
        );
        self.stdout
    }
}

pub fn command(program: &str, args: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(program);
    command.args(args).current_dir(project(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut child: Child, input: &[u8]) -> Outcome {
    let stdin = child.stdin.take();
    let output = thread::scope(|scope| {
        // A program that refuses its input need not read the rest.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code(), stdout, stderr }
}

pub fn run(command: &mut Command) -> Outcome {
    finish(command.spawn().unwrap(), b"")
}

pub fn feed(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(command(CARDBASE, args).spawn().unwrap(), input.as_ref())
}

pub fn cardbase(args: &[&str]) -> Outcome {
    feed(args, "")
}

pub fn generator(args: &[&str]) -> Outcome {
    run(&mut command(GENERATOR, args))
}

/// A script for `sh` that finds both programs on its path.
#[cfg(unix)]
pub fn script(text: &str) -> Command {
    let programs = std::path::Path::new(CARDBASE).parent().unwrap().display();
    let mut shell = command("sh", &["-c", text]);
    shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    shell
}

/// Whether a program is on the path. If not, it says past the test harness what is skipped.
#[cfg(unix)]
pub fn has_program(program: &str, skipped: &str) -> bool {
    let is_found = run(&mut script(&format!("command -v {program}"))).status == Some(0);
    if !is_found {
        let note = format!("skipped {skipped}: {program} is not installed\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_found
}

/// All that a terminal shows while `line` runs on it, with `typed` as the keys.
#[cfg(target_os = "linux")]
pub fn on_terminal(line: &str, typed: &str) -> Option<String> {
    has_program("script", "a test on a terminal").then(|| {
        let mut terminal = script("script -qec \"$LINE\" /dev/null");
        terminal.env("LINE", line).env("SHELL", "sh").env("TERM", "xterm").env_remove("NO_COLOR");
        finish(terminal.spawn().unwrap(), typed.as_bytes()).stdout.replace("\r\n", "\n")
    })
}

/// Runs `cardbase` with the words of `line`, as a shell would split them if none is quoted.
pub fn run_line(line: &str, input: impl AsRef<[u8]>) -> Outcome {
    feed(&line.split_whitespace().collect::<Vec<_>>(), input)
}
