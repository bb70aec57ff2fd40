//! `cardbase test` on solutions that misbehave.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::time::Duration;
use std::{fs, thread};

use crate::helpers::compile::compile;
use crate::helpers::json::field;
use crate::helpers::run::{Outcome, cardbase, command, has_program, run, script};
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;

fn test(flags: &[&str], solution: &str) -> Outcome {
    cardbase(&[&["test", "seven"], flags, &["--", "sh", "-c", solution]].concat())
}

/// The minute only turns a hang into a failure.
#[track_caller]
fn eventually(is_so: impl Fn() -> bool) {
    let mut waits = (0..6000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.any(|()| is_so()));
}

/// Whether every process in the file has ended.
fn are_gone(list: &str) -> bool {
    let is_gone = |process| {
        fs::read_to_string(format!("/proc/{process}/stat")).map_or(true, |s| s.contains(") Z "))
    };
    let processes = fs::read_to_string(list).unwrap();
    !processes.is_empty() && processes.lines().all(is_gone)
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_gets_a_verdict_in_a_short_report_of_plain_text() {
    let solutions = [
        ("sleep 1000", "0.2", "time-limit"),
        ("exec >&- 2>&-; sleep 1000", "0.2", "time-limit"),
        ("yes >&2", "0.2", "time-limit"),
        ("kill -s STOP $$", "0.2", "time-limit"),
        ("yes", "60", "wrong-answer"),
        ("cat /dev/zero", "60", "wrong-answer"),
        ("true", "60", "wrong-answer"),
        (r"printf '\033[2J\377\0\r\233' | tee /dev/stderr", "60", "wrong-answer"),
        ("kill -s SEGV $$", "60", "runtime-error"),
        (&format!("'{CARDBASE}' seven; exit 3"), "60", "runtime-error"),
    ];
    let check = |(solution, limit, verdict): (&str, &str, &str)| {
        let [text, json] = [&[][..], &["--json"]].map(|flags| {
            let trial = test(&[flags, &["--time-limit", limit]].concat(), solution);
            assert_eq!((trial.status, &*trial.stderr), (Some(1), ""), "{solution}");
            assert!(!trial.stdout.contains(|c: char| c.is_control() && c != '\n'), "{trial:?}");
            assert!(trial.stdout.len() < 40_000, "{solution}");
            trial.stdout
        });
        assert!(text.starts_with(verdict), "{solution}: {text}");
        assert_eq!(field(&json, "verdict"), verdict, "{solution}");
    };
    // Most of them only wait, so they can do it together.
    std::thread::scope(|scope| solutions.map(|solution| _ = scope.spawn(move || check(solution))));
}

#[test]
fn the_end_of_standard_error_is_shown() {
    let text = test(&[], "seq 100000 >&2; exit 1").stdout;
    assert!(text.contains("  100000\n") && !text.contains("  99900\n"), "{text}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_child_outlives_its_run_even_in_a_session_of_its_own() {
    if !has_program("setsid", "a test of stray processes") {
        return;
    }
    let scratch = Scratch::new();
    let list = scratch.write("processes", "");
    let children = format!("for way in env setsid; do $way sleep 1000 & echo $! >> '{list}'; done");
    let accepted =
        test(&["--count=30", "--time-limit=60"], &format!("{children}; '{CARDBASE}' seven"));
    assert_eq!(accepted.accepted(), "accepted: 30 cases\n");
    assert_eq!(test(&["--time-limit=0.2"], &format!("{children}; wait")).status, Some(1));
    eventually(|| are_gone(&list));
}

#[test]
fn no_child_outlives_an_interrupted_trial() {
    for (signal, number) in [("INT", 2), ("KILL", 9)] {
        let scratch = Scratch::new();
        let list = scratch.write("processes", "");
        let solution = format!("trap '' INT; sleep 1000 & printf '%s\\n' $$ $! >> '{list}'; wait");
        // A background job starts with interrupts ignored, and so do its tests.
        let args = ["--default-signal=INT", CARDBASE, "test", "orko", "--time-limit=1000", "--"];
        let mut trial = command("env", &args);
        let mut trial = trial.args(["sh", "-c", &solution]).process_group(0).spawn().unwrap();
        eventually(|| fs::metadata(&list).unwrap().len() > 0);
        // Ctrl-C goes to the whole process group.
        run(&mut script(&format!("kill -s {signal} -- -{}", trial.id()))).ok();
        assert_eq!(trial.wait().unwrap().signal(), Some(number));
        eventually(|| are_gone(&list));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_command_that_cannot_start_says_what_to_do_and_no_shell_reads_it() {
    let scratch = Scratch::new();
    scratch.write("a.c", "int main(void) {}\n");
    scratch.write("a.py", "print(1)\n");
    scratch.write("locked", "#!/bin/sh\n");
    for (name, text) in [
        ("bare", "echo 3\n"),
        ("crlf", "#!/bin/sh\r\n"),
        ("env", "#!/usr/bin/env sh\r\n"),
        ("lost", "#!/no/shell\n"),
        ("foreign", "\x7fELF\0\0"),
        ("mine", "#!/bin/sh\n"),
    ] {
        // A shell writes it, since a file that this process has open may not be run.
        let write = format!("cp '{}' {name} && chmod +x {name}", scratch.write("text", text));
        run(script(&write).current_dir(scratch.path())).ok();
    }
    for (program, advice) in [
        ("./absent", "No such file"),
        ("./a.c", "compile it"),
        ("./a.py", "-- python3 ./a.py"),
        ("./locked", "chmod +x ./locked"),
        ("./bare", "no #! line"),
        ("./crlf", "CRLF"),
        ("./env", "CRLF"),
        ("./lost", "#!/no/shell is installed"),
        ("./foreign", "Exec format error"),
        ("mine", "as in ./mine"),
        ("python3 a.py", "without quotes"),
        ("true; true", ""),
    ] {
        let mut trial = command(CARDBASE, &["test", "seven", "--json", "--", program]);
        assert_eq!(run(trial.current_dir(scratch.path())).fails(1, &["cannot start", advice]), "");
    }
}

#[test]
fn dmoj_lets_a_compiled_solution_start_no_thread_but_a_script_may_start_it() {
    if !has_program("cc", "a solution with a thread") {
        return;
    }
    let source = cardbase(&["submission", "orko"]).ok().replace("int main(", "int solve(");
    for (start, is_fine_in_a_script) in [
        ("pthread_t id; return pthread_create(&id, 0, run, 0) || pthread_join(id, 0);", false),
        ("int child = fork(); if (child == 0) run(0); else wait(0); return child < 0;", true),
    ] {
        let includes = "#include <pthread.h>\n#include <sys/wait.h>\n#include <unistd.h>";
        let main = format!(
            "void *run(void *none) {{ solve(); return none; }}\nint main(void) {{ {start} }}"
        );
        let scratch = Scratch::new();
        let program = compile("cc -pthread -w", &format!("{includes}\n{source}\n{main}"), &scratch);
        let test =
            |command: &[&str]| cardbase(&[&["test", "orko", "--count=20", "--"], command].concat());
        let (alone, started) =
            (test(&[&program]), test(&["sh", "-c", &format!("{program}; exit $?")]));
        assert!(alone.stdout.contains("start a thread or a process"), "{alone:?}");
        assert_eq!(started.stdout.starts_with("accepted"), is_fine_in_a_script, "{started:?}");
        assert_eq!(started.stdout.contains("start a thread"), !is_fine_in_a_script, "{started:?}");
        // To the program, `run` is what it is to `uv`.
        let launched = test(&[&program, "run", "solution.py"]);
        assert!(
            launched.status == Some(0) && launched.stderr.contains("not judged"),
            "{launched:?}"
        );
    }
}

#[test]
fn much_output_that_ends_is_a_wrong_answer() {
    let solution = format!("yes debug | head -c 87000; '{CARDBASE}' orko");
    let flags = ["test", "orko", "--json", "--count=1", "--memory-limit=none", "--", "sh", "-c"];
    let trial = cardbase(&[&flags[..], &[&solution]].concat()).stdout;
    assert!(
        field(&trial, "judge") == "WA" && field(&trial, "cause").contains("other text"),
        "{trial}"
    );
}

#[test]
fn dmoj_puts_too_much_output_before_a_crash() {
    for solution in ["head -c 2000000 /dev/zero >&2; exit 3", "yes"] {
        let trial = cardbase(&["test", "orko", "--json", "--count=1", "--", "sh", "-c", solution]);
        assert_eq!(field(&trial.stdout, "judge"), "OLE", "{solution}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_solution_that_is_too_slow_for_one_file_still_learns_of_a_wrong_answer() {
    let sample = Scratch::new();
    cardbase(&["cases", "seven", "--suite", sample.path()]).ok();
    let slow = format!(
        "if cmp -s - {}/01-*.in; then sleep 1000; fi; '{CARDBASE}' seven /dev/stdin",
        sample.path()
    );
    let trial = |more: &str| test(&["--json", "--time-limit=0.5"], &format!("{slow}{more}")).stdout;
    assert_eq!(field(&trial(""), "verdict"), "time-limit");
    let wrong = trial(" | sed s/100%/99%/");
    assert_eq!(field(&wrong, "verdict"), "wrong-answer");
    assert!(field(&wrong, "warnings").contains("by the clock"), "{wrong}");
}
