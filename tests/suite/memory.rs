//! With little memory, a program carries on or says so. It never aborts.

use crate::helpers::case_file;
use crate::helpers::run::{Outcome, run, script};
use crate::support::scratch::Scratch;

/// The limit is on addresses. The table of whist takes some even where no page of it is read, so it
/// is not counted.
fn limited(kibibytes: u64, command: &str) -> Outcome {
    let kibibytes = kibibytes + cardbase::whist::Solver::embedded().info().unwrap().bytes / 1024;
    run(&mut script(&format!("ulimit -v {kibibytes}; exec {command}")))
}

#[track_caller]
fn assert_works_or_says_memory(outcome: Outcome) {
    match outcome.status {
        Some(0) => outcome.ok(),
        _ => outcome.fails(1, &["memory"]),
    };
}

#[test]
fn the_samples_fit_the_judges_16_mb() {
    for (game, name) in [("seven", "seven-sample-1"), ("orko", "orko-sample")] {
        let answers = limited(16_384, &format!("cardbase {game} < tests/cases/{name}.in"));
        assert_eq!(answers.ok(), case_file(&format!("{name}.out")));
        // A judge counts the pages that are in memory, and so does this.
        let judged =
            format!("cardbase test {game} --count 40 --memory-limit 16 -- cardbase {game}");
        run(&mut script(&judged)).accepted();
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_generator_says_so_or_finishes() {
    let scratch = Scratch::new();
    let generate = |flags| format!("cardbase-gen --threads 8 --out '{}' {flags}", scratch.path());
    limited(40_000, &generate("")).fails(1, &["memory"]);
    assert_eq!(std::fs::read_dir(scratch.path()).unwrap().count(), 0);
    let smaller = generate("--deck 8,3,3,3,3,3,3,3 --endgame 8");
    for kibibytes in [20_000, 40_000, 60_000, 150_000, 200_000] {
        assert_works_or_says_memory(limited(kibibytes, &smaller));
    }
    limited(300_000, &smaller).ok();
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn verifying_and_searching_take_fewer_threads_and_a_smaller_cache() {
    for kibibytes in [16_000, 24_000, 80_000, 160_000] {
        assert_works_or_says_memory(limited(
            kibibytes,
            "cardbase verify --sample 40000 --threads 8",
        ));
        let deals = "cardbase orko --ranks 10 --threads 8 tests/cases/orko-ranks-10.in";
        assert_eq!(limited(kibibytes, deals).ok(), case_file("orko-ranks-10.out"));
    }
}

#[test]
fn every_command_ends_with_a_message_when_memory_runs_out() {
    for command in [
        "advise siete --rules italian --max-bet 2 --hand 4",
        "advise german --samples 100000 --record AJT5.A.AK.KQ9643 / 3S",
    ] {
        limited(16_384, &format!("cardbase {command}")).fails(1, &["not enough memory"]);
    }
}
