//! `cardbase test` runs a solution as the judges do, and says what they would say.

use crate::helpers::compile::compile;
use crate::helpers::json::field;
use crate::helpers::run::{Outcome, cardbase, has_program, run, script};
use crate::solutions::{build, named};
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;

/// Runs `cardbase test` in a folder of its own, after `setup`. The solution is a line for `sh`.
fn trial(setup: &str, flags: &str, solution: &str) -> Outcome {
    let scratch = Scratch::new();
    let line = format!("{setup} cardbase test {flags} --json -- sh -c \"$SOLUTION\"");
    run(script(&line).env("SOLUTION", solution).current_dir(scratch.path()))
}

/// Its status, our verdict and the judge's.
fn verdicts(trial: &Outcome) -> String {
    let [ours, judges] = ["verdict", "judge"].map(|name| field(&trial.stdout, name));
    format!("{} {ours} {judges}", trial.status.unwrap())
}

fn compiled(game: &str, name: &str, flags: &str) -> Outcome {
    let scratch = Scratch::new();
    let program = build(game, named(game, name), &scratch);
    run(&mut script(&format!("cardbase test {game} {flags} --json -- '{program}'")))
}

#[test]
fn a_solution_gets_a_large_stack_and_a_file_to_read() {
    if !has_program("cc", "solutions that need the judges' setting") {
        return;
    }
    for name in
        ["has a 24 MB local array", "recurses 250 MB deep", "maps its input, and seeks in it"]
    {
        assert_eq!(
            verdicts(&compiled("seven", name, "--count 8 --time-limit 60")),
            "0 accepted AC",
            "{name}"
        );
    }
    // Even so, endless recursion must come to an end.
    let stack = trial("ulimit -s unlimited 2> /dev/null;", "seven", "ulimit -s");
    let kibibytes: u32 = field(&stack.stdout, "got").trim().parse().unwrap();
    assert!((256 << 10..=1 << 20).contains(&kibibytes));
}

#[test]
fn runs_that_disturb_each_other_go_on_one_at_a_time() {
    let shares_a_file = "cat > work.in; sleep 0.2; cardbase seven < work.in";
    let outcome = trial("", "seven --count 16 --threads 4 --time-limit 60", shares_a_file);
    assert_eq!(verdicts(&outcome), "0 accepted AC");
    assert!(outcome.stderr.contains("one at a time"), "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_slow_first_run_gets_a_second_try() {
    let slow_once = "[ -e warm ] || { touch warm; sleep 1000; }; cardbase seven";
    let outcome = trial("", "seven --count 8 --threads 1", slow_once);
    assert_eq!(verdicts(&outcome), "0 accepted AC");
    assert!(field(&outcome.stdout, "warnings").contains("second try"), "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_limit_is_on_processor_time_and_three_times_that_on_the_clock() {
    assert_eq!(
        verdicts(&trial("", "seven --count 8", "sleep 1.1; cardbase seven")),
        "0 accepted AC"
    );
    for (solution, cause) in [("sleep 1000", "by the clock"), ("(while :; do :; done) & wait", "")]
    {
        let outcome = trial("", "seven --count 1 --time-limit 0.1", solution);
        assert_eq!(verdicts(&outcome), "1 time-limit TLE");
        assert!(field(&outcome.stdout, "cause").contains(cause), "{outcome:?}");
        let cpu: f64 = field(&outcome.stdout, "cpu_seconds").parse().unwrap();
        assert!(!cause.is_empty() || cpu > 0.0, "a child's time counts: {outcome:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_odd_start_still_gets_a_verdict() {
    for setup in ["env --ignore-signal=CHLD", "ulimit -n 40;", "ulimit -n 14;"] {
        let flags = "seven --count 400 --threads 16 --time-limit 60";
        assert_eq!(
            verdicts(&trial(setup, flags, "sleep 0.02; cardbase seven")),
            "0 accepted AC",
            "{setup}"
        );
        assert_eq!(verdicts(&trial(setup, flags, "exit 3")), "1 runtime-error RTE", "{setup}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_failure_that_cannot_be_repeated_is_called_that() {
    for wrong_runs in [1, 4] {
        let solution =
            format!("echo >> runs; [ $(wc -l < runs) -gt {wrong_runs} ] && cardbase seven; true");
        let outcome = trial("", "seven --threads 1 --time-limit 60", &solution);
        assert_eq!(verdicts(&outcome), "1 wrong-answer WA");
        assert!(field(&outcome.stdout, "cause").contains("cannot be repeated"), "{outcome:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_layout_that_the_judge_refuses_is_a_wrong_answer() {
    for (game, filter, judge, cause, cases) in [
        ("seven", "tr '\\n' ' '", "PE", "line 1 ends in a space", 1),
        ("seven", "sed 's/$/ /'", "PE", "line 1 ends in a space", 1),
        ("seven", "sed 's/ /  /'", "PE", "one space between words", 1),
        ("seven", "sed G", "PE", "line 2 is blank", 1),
        ("seven", "head -c -1", "PE", "no line feed", 1),
        ("seven", "tr ' ' '\\f'", "IC", "u{c}", 1),
        ("orko", "tr '\\n' ' '", "WA", "one line of its own", 2),
    ] {
        let flags = format!("{game} --count 9 --time-limit 60");
        let solution = format!("cardbase {game} | {filter}");
        let outcome = trial("", &flags, &solution);
        assert_eq!(verdicts(&outcome), format!("1 wrong-answer {judge}"), "{filter}");
        assert_eq!(field(&outcome.stdout, "expected").lines().count(), cases, "{outcome:?}");
        assert!(outcome.stdout.contains(cause), "{outcome:?}");
    }
    for (game, filter) in
        [("seven", "sed 's/$/\\r/'"), ("orko", "sed 's/.*/ & \\r/; G'"), ("orko", "head -c -1")]
    {
        let flags = format!("{game} --count 9 --time-limit 60");
        assert_eq!(
            verdicts(&trial("", &flags, &format!("cardbase {game} | {filter}"))),
            "0 accepted AC"
        );
    }
}

#[test]
fn memory_is_measured_without_ours_and_held_against_the_limit() {
    if !has_program("cc", "the limit on memory") {
        return;
    }
    let hungry = |flags: &str| {
        compiled("orko", "takes 104 MB", &format!("--count 1 --time-limit 60 {flags}"))
    };
    let peak =
        |outcome: &Outcome| field(&outcome.stdout, "peak_bytes").parse::<u64>().unwrap() >> 20;
    let refused = hungry("");
    assert_eq!(verdicts(&refused), "1 runtime-error MLE");
    assert!(field(&refused.stdout, "cause").contains("sanitizers"));
    assert!((104..112).contains(&peak(&refused)));
    assert_eq!(verdicts(&hungry("--memory-limit 128")), "0 accepted AC");
    assert_eq!(verdicts(&hungry("--memory-limit none")), "0 accepted AC");
    // Making Orko's suite takes several times this.
    assert!(peak(&run(&mut script("cardbase test orko --json -- true"))) < 2);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn endless_output_is_not_called_slow() {
    let solution = "tee input | cardbase orko; while grep -q '^\\(. \\)\\{10\\}' input; do echo 0; sleep 0.02; done";
    let outcome = trial("", "orko --count 2 --time-limit 0.3 --threads 1", solution);
    assert_eq!(verdicts(&outcome), "1 wrong-answer TLE");
    assert!(field(&outcome.stdout, "cause").contains("without end"), "{outcome:?}");
    assert!(field(&trial("", "seven", "yes").stdout, "cause").contains("without end"));
}

#[test]
fn a_sanitizers_error_and_summary_are_shown() {
    if !has_program("cc", "a sanitizer's report") {
        return;
    }
    let scratch = Scratch::new();
    let source =
        "int cards[8]; int main(int n, char **words) { return ((volatile int *)cards)[7 + n]; }";
    let program = compile("cc -w -fsanitize=address", source, &scratch);
    let text = cardbase(&["test", "seven", "--time-limit=60", "--", &program]).stdout;
    assert!(text.starts_with("runtime-error: a sanitizer reports"), "{text}");
    assert!(
        text.contains("ERROR: AddressSanitizer: global-buffer-overflow")
            && text.contains("SUMMARY: ")
    );
    assert!(!text.contains("redzone") && !text.contains("Why"), "{text}");
}

#[test]
fn dmoj_limits_untouched_data_and_standard_error() {
    if !has_program("cc", "the limit on data") {
        return;
    }
    let scratch = Scratch::new();
    let changes = &[["memo[SLOTS]", "memo[11 * SLOTS]"], ["sizeof memo", "SLOTS * sizeof *memo"]];
    let program = build("orko", &("has a large array", "accepted", changes), &scratch);
    const LOCAL: &str = "char line[99]; volatile char room[200 << 20]; room[0] = 0;";
    let other = Scratch::new();
    let deep =
        build("orko", &("has a local array", "accepted", &[["char line[99];", LOCAL]]), &other);
    for (solution, code, cause) in [
        (&*program, "RTE", "static or local array"),
        (&*deep, "RTE", "static or local array"),
        ("head -c 2000000 /dev/zero >&2; cardbase orko", "OLE", "standard error"),
    ] {
        let outcome = trial("", "orko --count 1 --time-limit 60", solution);
        assert_eq!(verdicts(&outcome), format!("1 runtime-error {code}"));
        assert!(field(&outcome.stdout, "cause").contains(cause), "{outcome:?}");
    }
    for solution in [&program, &deep] {
        let roomy = trial("", "orko --count 1 --time-limit 60 --memory-limit 256", solution);
        assert_eq!(verdicts(&roomy), "0 accepted AC");
    }
    let spaced = trial("", "orko --count 1 --time-limit 60", "cardbase orko; printf '\\v'");
    assert_eq!(verdicts(&spaced), "0 accepted AC");
}

#[test]
fn a_person_gets_the_judges_own_letters_and_our_reading_is_called_that() {
    let empty_deck = "cardbase seven | sed 's/^100% 100%/0% 100%/'";
    for (game, solution, words) in [
        ("seven", "exit 3", "Jutge would say EE."),
        ("orko", "exit 3", "DMOJ would say IR."),
        ("orko", "kill -SEGV $$", "DMOJ would say RTE."),
        ("orko", "yes", "DMOJ would say OLE."),
        ("seven", "cardbase seven | tr 0-9 1-9", "Jutge would say WA."),
        ("seven", empty_deck, "silent about an empty deck, so this is our reading."),
    ] {
        let line = format!("cardbase test {game} --time-limit 60 -- sh -c \"$SOLUTION\"");
        let text = run(script(&line).env("SOLUTION", solution)).stdout;
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn our_own_troubles_are_not_blamed_on_the_solution() {
    let lost = trial("TMPDIR=/no/such/folder", "orko", "cardbase orko");
    assert!(!lost.stderr.contains("cannot start"), "{lost:?}");
    lost.fails(1, &["/no/such/folder", "TMPDIR"]);

    let copied = "cp \"$(command -v cardbase)\" cardbase; PATH=$PWD:$PATH";
    let solution = format!("rm -f cardbase; '{CARDBASE}' seven");
    let outcome = trial(copied, "seven --count 40 --threads 1 --time-limit 60", &solution);
    assert_eq!(verdicts(&outcome), "0 accepted AC");
}

#[test]
fn what_dmoj_allows_a_runtime_is_allowed() {
    if !has_program("cc", "the limits of runtimes") || !has_program("python3", "Python's limits") {
        return;
    }
    let limits = |solution: &str| field(&trial("", "orko --count 1", solution).stdout, "got");
    assert_eq!(limits("ulimit -d; ulimit -v"), "16384\n81920\n");
    assert_eq!(limits("ulimit -d; ulimit -v; : python3"), "18432\n147456\n");
    assert_eq!(limits("ulimit -d; ulimit -v; : racket"), "20480\n147456\n");
    assert_eq!(limits("ulimit -d; ulimit -v; : dart"), "16384\n540672\n");
    assert_eq!(limits("ulimit -d; ulimit -v; : lua5.4"), "16384\n147456\n");
    let scratch = Scratch::new();
    let go = scratch.write("solution", b"\x7fELF\xff Go buildinf:");
    assert_eq!(limits(&format!("ulimit -d; ulimit -v; : {go}")), "114688\n802816\n");

    let source = "#include <pthread.h>\n#include <stdlib.h>\n\
        void *answer(void *none) { exit(system(\"cardbase orko\") != 0); }\n\
        int main(void) { pthread_t t; return pthread_create(&t, 0, answer, 0) || pthread_join(t, 0); }";
    for (compiler, flags, verdict) in [
        ("cc -w", "", "1 runtime-error RTE"),
        ("cc -w -fsanitize=address", "--memory-limit 512", "0 accepted AC"),
    ] {
        let program = compile(&format!("{compiler} -pthread"), source, &scratch);
        let outcome = trial("", &format!("orko --count 1 --time-limit 60 {flags}"), &program);
        assert_eq!(verdicts(&outcome), verdict, "{outcome:?}");
    }
}
