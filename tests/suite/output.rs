//! Pipes, full disks and conversations.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use cardbase::{Input, orko, seven};

use crate::helpers::run::{command, finish, run};
use crate::support::CARDBASE;

const COMMANDS: &[&[&str]] = &[
    &["seven", "tests/cases/seven-sample-1.in"],
    &["orko", "tests/cases/orko-sample.in"],
    &["orko", "--ranks=10", "tests/cases/orko-ranks-10.in"],
    &["cases", "seven", "--all"],
    &["cases", "orko"],
    &["submission", "orko"],
    &["validate", "seven", "tests/cases/seven-sample-1.in"],
    &["test", "seven", "--count=1", "--time-limit=60", "--", CARDBASE, "seven"],
    &["advise", "seven"],
    &["advise", "orko", "--batch", "tests/cases/positions-13.in", "--ranks=13"],
    &["play", "orko"],
    &["review", "seven", "--played=7"],
    &["stats", "orko"],
    &["verify", "--sample=1"],
    &["info"],
    &["--help"],
];

#[test]
fn a_closed_pipe_is_quiet() {
    for args in COMMANDS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        run(command(CARDBASE, args).stdout(writer)).ok();
    }
}

#[test]
fn a_closed_pipe_hides_no_faulty_line() {
    for (args, input) in [
        (&["advise", "seven", "--batch"][..], "F\nnonsense\n"),
        (&["advise", "orko", "--batch"], "R1 / R1\n"),
        (&["seven"], "7 12 4 4 4 4 4 4 3\nnonsense\n"),
        (&["orko", "--ranks=1", "--live"], "R1 G1\nR1 R1\n"),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let child = command(CARDBASE, args).stdout(writer).spawn().unwrap();
        finish(child, input.as_bytes()).fails(1, &["line "]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for args in COMMANDS {
        run(command(CARDBASE, args).stdout(full())).fails(1, &["cannot write"]);
        assert_eq!(run(command(CARDBASE, args).stdout(full()).stderr(full())).status, Some(1));
    }
}

#[test]
fn a_program_that_sends_one_case_and_waits_gets_its_answer() {
    let deal = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";
    for (args, case, answer) in [
        ("seven", "7 12 4 4 4 4 4 4 3", "31% 83%"),
        ("orko", deal, "3"),
        ("advise seven --batch", "F 3", "{\"total\": 3.5"),
        ("advise orko --batch", deal, "{\"tricks\": 3"),
    ] {
        let mut child = command(CARDBASE, &args.split(' ').collect::<Vec<_>>()).spawn().unwrap();
        let (sender, answers) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for end in ["\n", "\r\n", "\r", "\n"] {
            child.stdin.as_ref().unwrap().write_all(format!("{case}{end}").as_bytes()).unwrap();
            // The timeout only turns a hang into a failure.
            let line = answers.recv_timeout(Duration::from_secs(60)).unwrap();
            assert_eq!(line.split(',').next(), Some(answer));
        }
        finish(child, b"").ok();
    }
}

#[test]
fn typed_input_ends_with_the_last_case_or_the_stars() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("it waited for more input");
        }
    }
    let typed = |text: &'static str| Input::typed(text.as_bytes().chain(Silence));
    let mut answers = Vec::new();
    seven::Solver::embedded().judge(typed("1\n7 12 4 4 4 4 4 4 3\n"), &mut answers).unwrap();
    let deal = typed("G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\n*\n");
    orko::Solver::embedded().judge(orko::Ranks::JUDGE, deal, &mut answers).unwrap();
    assert_eq!(answers, b"31% 83%\n3\n");
}
