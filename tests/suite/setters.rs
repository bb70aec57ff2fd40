//! `cardbase validate`, and the test sets and chosen cases of `cardbase cases`.

use std::collections::BTreeSet;
use std::fs;

use cardbase::seven::Case;

use crate::helpers::run::{cardbase, feed, run_line};
use crate::helpers::{FIXTURES, case_file};
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;
use crate::support::seven_oracle::chances;

const CASE: &str = "7 12 4 4 4 4 4 4 3";
const DEAL: &str = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";
const STARS: &str = "* * * * * * * * * *";

#[test]
fn a_valid_file_passes() {
    for (game, input) in [
        ("seven", "0\n".into()),
        ("seven", format!("19\n{}", format!("{CASE}\n").repeat(19))),
        ("seven", "1\nF 1000000000 0 0 0 0 0 0 0\n".into()),
        ("orko", format!("{DEAL}\n{STARS} *\n")),
        ("orko", format!("{}{STARS}\n", format!("{DEAL}\n").repeat(25))),
    ] {
        assert!(feed(&["validate", game], input).ok().contains("valid"));
    }
    cardbase(&["validate", "seven", "tests/cases/seven-sample-1.in"]).ok();
}

/// A game, a file that is not valid, the line at fault, and part of the message.
pub fn violations() -> Vec<(&'static str, String, u32, &'static str)> {
    vec![
        ("seven", String::new(), 1, "number of cases"),
        ("seven", format!("{CASE}\n"), 1, "number of cases"),
        ("seven", format!("INPUT\n1\n{CASE}\n"), 1, "number of cases"),
        ("seven", format!("20\n{}", format!("{CASE}\n").repeat(20)), 1, "too many"),
        ("seven", format!("2\n{CASE}\n"), 2, "ends after 1"),
        ("seven", format!("1\n{CASE}\n{CASE}\n"), 3, "more cases"),
        ("seven", format!("1\n{CASE}"), 2, "line feed"),
        ("seven", format!("1\n{CASE}\r\n"), 2, "carriage return"),
        ("seven", format!("1\n\n{CASE}\n"), 2, "blank"),
        ("seven", format!("1\n{CASE} \n"), 2, "one space"),
        ("seven", format!("1\n0{CASE}\n"), 2, "leading zero"),
        ("seven", format!("\u{feff}1\n{CASE}\n"), 1, "ASCII"),
        ("seven", format!("1\n{}\n", CASE.replace(' ', ",")), 2, "ASCII"),
        ("seven", format!("1\n{CASE} # SEVEN\n"), 2, "#"),
        ("seven", "1\nf 1 0 0 0 0 0 0 0\n".into(), 2, "capitals"),
        ("seven", "1\nF 1000000001 0 0 0 0 0 0 0\n".into(), 2, "1000000001"),
        ("seven", "1\n7 1 0 0 0 0 0 0 7\n".into(), 2, "half percent"),
        ("orko", format!("{DEAL}\n"), 1, "no line of stars"),
        ("orko", case_file("orko-sample.in"), 1, "line of their own"),
        ("orko", format!("{DEAL}\n* * *\n"), 2, "ten or eleven"),
        ("orko", format!("{DEAL}\n**********\n"), 2, "ten or eleven"),
        ("orko", format!("{STARS}\n{DEAL}\n"), 2, "nothing after"),
        ("orko", format!("{DEAL} B1\n{STARS}\n"), 1, "found 11"),
        ("orko", format!("{}\n{STARS}\n", DEAL.replace("G5", "G1")), 1, "twice"),
        ("orko", format!("{}\n{STARS}\n", DEAL.replace("G5", "G6")), 1, "G6"),
        ("orko", format!("{}\n{STARS}\n", DEAL.replace("G5", "5G")), 1, "5G"),
        ("orko", "R".repeat(1 << 20), 1, "too long"),
        ("seven", "1\n7 12500001 0 0 0 0 0 0 87499999\n".into(), 2, "half percent"),
    ]
}

#[test]
fn each_violation_is_listed_with_its_line() {
    for (game, input, line, cause) in violations() {
        let listed = feed(&["validate", game], &input).fails(1, &["not valid"]);
        let is_it = |row: &str| row.contains(&format!("line {line}: ")) && row.contains(cause);
        assert!(listed.lines().any(is_it), "{cause}: {listed}");
    }
    let listed = feed(&["validate", "orko"], "\x1b\n".repeat(99)).fails(1, &["stopped after 20"]);
    assert!(listed.lines().count() == 20 && !listed.contains('\x1b'));
}

#[test]
fn several_files_are_validated_within_the_setters_bounds() {
    let [first, second] = ["tests/cases/seven-sample-1.in", "tests/cases/seven-sample-2.in"];
    assert_eq!(cardbase(&["validate", "seven", first, second]).ok().lines().count(), 2);
    let bounded = run_line(&format!("validate seven --deck 6 4 4 4 4 4 4 4 {first} {second}"), "");
    let listed = bounded.fails(1, &[first, "8 violations"]);
    assert!(
        listed.contains("the most is 6") && listed.contains(&format!("{second}: valid")),
        "{listed}"
    );
    assert!(
        cardbase(&["validate", "seven", "absent", first]).fails(1, &["absent"]).contains("valid")
    );

    let deals = run_line("cases orko --ranks 8", "").ok();
    run_line("validate orko --ranks 8", &deals).ok();
    run_line("validate orko --ranks 9", &deals).fails(1, &["not valid"]);
}

#[test]
fn a_variants_suite_is_valid_right_and_keeps_its_aim() {
    for (game, bounds, aims) in [
        ("orko", "--ranks=1", &["sample", "two-whole-colours"][..]),
        ("orko", "--ranks=3", &["void", "only-b-differs"]),
        (
            "orko",
            "--ranks=7",
            &["void", "ten-deals", "results-12-to-14", "not-discard-lowest", "only-r-differs"],
        ),
        ("seven", "--deck=0,0,0,0,0,0,0,0", &["empty-deck"]),
        ("seven", "--deck=9,3,3,0,3,3,3,1", &["largest-counts", "one-count-differs"]),
        ("seven", &format!("--deck={}", "1000000000,".repeat(8)), &["largest-counts", "near-half"]),
    ] {
        let scratch = Scratch::new();
        cardbase(&["cases", game, bounds, "--suite", scratch.path()]).ok();
        let files = fs::read_dir(scratch.path()).unwrap().map(|file| file.unwrap().path());
        let inputs: BTreeSet<_> =
            files.map(|path| path.with_extension("in").display().to_string()).collect();
        let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
        cardbase(&[&["validate", game, bounds], &inputs[..]].concat()).ok();
        assert!(aims.iter().all(|aim| inputs.iter().any(|name| name.contains(aim))), "{inputs:?}");
        let solution = [CARDBASE, game, if game == "orko" { bounds } else { "-" }, "--live"];
        cardbase(
            &[&["test", game, bounds, "--count=60", "--time-limit=60", "--"], &solution[..]]
                .concat(),
        )
        .accepted();
    }
}

#[test]
fn a_suite_is_valid_right_and_never_overwrites() {
    for (game, aim) in [("seven", "empty-deck"), ("orko", "not-discard-lowest")] {
        let scratch = Scratch::new();
        let write = || cardbase(&["cases", game, "--suite", scratch.path()]);
        assert_eq!(write().ok(), write().ok());
        let files = fs::read_dir(scratch.path()).unwrap().map(|file| file.unwrap().path());
        let inputs: BTreeSet<_> = files.map(|path| path.with_extension("in")).collect();
        let mut answers = String::new();
        for path in &inputs {
            let [input, output] =
                ["in", "out"].map(|end| fs::read_to_string(path.with_extension(end)).unwrap());
            feed(&["validate", game], &input).ok();
            assert_eq!(feed(&[game, "--live"], input).ok(), output);
            answers += &output;
        }
        assert!(inputs.iter().any(|path| path.to_str().unwrap().contains(aim)));
        let results: BTreeSet<_> = answers.lines().collect();
        assert!(if game == "orko" { results.len() == 11 } else { results.len() > 100 });

        let (first, last) = (inputs.first().unwrap(), inputs.last().unwrap());
        fs::remove_file(first).and_then(|()| fs::write(last, "mine")).unwrap();
        write().fails(1, &["differs", last.to_str().unwrap()]);
        assert!(!first.exists() && fs::read(last).unwrap() == b"mine");
    }
}

fn seven_cases(flags: &[&str]) -> Vec<Case> {
    let text = cardbase(&[&["cases", "seven"], flags].concat()).ok();
    let cases: Vec<_> = text.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    assert!(text.starts_with(&format!("{}\n", cases.len())));
    cases
}

#[test]
fn the_judge_is_sent_no_half_percent() {
    let mut all = seven_cases(&["--all", "--tables", FIXTURES]);
    let before = all.len();
    all.retain(|case| {
        let chances: [f64; 2] = chances(case.first.points(), case.deck.counts());
        chances.iter().all(|chance| ((100.0 * chance).fract() - 0.5).abs() > 1e-6)
    });
    assert!(all.len() < before && all == seven_cases(&["--all", "--judge", "--tables", FIXTURES]));
}

#[test]
fn cases_of_a_deck_are_its_parts() {
    let all = seven_cases(&["--all", "--deck=2 0 0 1 0 0 0 0"]);
    let lines: Vec<_> = all.iter().map(|case| case.to_string().replace(" 0", "_")).collect();
    let parts = ["F", "F___ 1", "F 1", "F 1__ 1", "3", "3 1", "3 2"];
    let lines: BTreeSet<_> = lines.iter().map(|line| line.trim_end_matches('_')).collect();
    assert_eq!((all.len(), lines), (parts.len(), parts.into()));
    assert!(seven_cases(&["--deck=2 0 0 1 0 0 0 0"]).iter().all(|case| all.contains(case)));
    cardbase(&["cases", "seven", "--deck=0 0 0 0 0 0 0 0"]).fails(1, &["no first card"]);
    cardbase(&["cases", "seven", "--all", "--deck=99 99 99 99 99 99 99 99"]).fails(1, &["over"]);
}

#[test]
fn deals_have_the_result_asked_for() {
    for (ranks, tricks) in [(5, 0), (5, 7), (5, 10), (6, 0), (8, 16), (9, 3)] {
        let (ranks, wish) = (format!("--ranks={ranks}"), format!("--tricks={tricks}"));
        let deals = cardbase(&["cases", "orko", &ranks, &wish, "--count=4"]).ok();
        assert_eq!(feed(&["orko", &ranks], deals).ok(), format!("{tricks}\n").repeat(4));
    }
    assert_eq!(cardbase(&["cases", "orko", "--all", "--tricks=0"]).ok().lines().count(), 610 + 1);
    for wish in [&["--tricks=11"][..], &["--ranks=1", "--tricks=1"]] {
        assert_eq!(cardbase(&[&["cases", "orko"], wish].concat()).fails(1, &["no deal"]), "");
    }
}

#[test]
fn a_random_seed_is_told_and_repeats_the_run() {
    let [first, second] = [(); 2].map(|()| cardbase(&["cases", "orko", "--seed=random"]));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.trim_end().strip_prefix("cardbase: seed ").unwrap();
    assert_eq!(cardbase(&["cases", "orko", "--seed", seed]).ok(), first.stdout);
    assert!(cardbase(&["verify", "--sample=1", "--seed=random"]).stderr.contains("seed "));
}
