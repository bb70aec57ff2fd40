//! Files of cases with known answers, through the real program.

use crate::helpers::case_file;
use crate::helpers::run::{cardbase, feed};

fn check(name: &str, command: &[&str]) {
    let file = format!("tests/cases/{name}.in");
    for mode in [&[][..], &["--live"]] {
        let answers = cardbase(&[command, mode, &[&file]].concat()).ok();
        assert_eq!(answers, case_file(&format!("{name}.out")), "{name} {mode:?}");
    }
}

#[test]
fn seven_and_a_half() {
    for name in ["sample-1", "sample-2", "edges", "halves", "off-table"] {
        check(&format!("seven-{name}"), &["seven"]);
    }
}

#[test]
fn orko() {
    check("orko-sample", &["orko"]);
    check("orko-random", &["orko"]);
}

#[test]
fn orko_with_larger_decks() {
    for (ranks, threads) in [("6", "1"), ("8", "2"), ("10", "5"), ("13", "2")] {
        check(&format!("orko-ranks-{ranks}"), &["orko", "--ranks", ranks, "--threads", threads]);
    }
}

#[test]
fn orko_positions_of_up_to_13_tricks() {
    for (line, tricks) in
        case_file("positions-13.in").lines().zip(case_file("positions-13.out").lines())
    {
        let (hand, against) = line.split_once('/').unwrap();
        let advise =
            ["advise", "orko", "--ranks=13", "--json", "--hand", hand, "--against", against];
        for mode in [&[][..], &["--live"]] {
            let advice = cardbase(&[&advise, mode].concat()).ok();
            assert!(advice.starts_with(&format!("{{\"tricks\": {tricks},")), "{line}: {advice}");
        }
    }
}

#[test]
fn stats_tell_which_path_answered() {
    let seven = "7 12 4 4 4 4 4 4 4\n7 12 4 4 4 4 4 4 4\n7 13 4 4 4 4 4 4 4\n7 1 1 1 1 1 1 1 1\n";
    let orko = case_file("orko-sample.in");
    for (args, input, stats) in [
        (&["seven"][..], seven, "3 from the table, 1 from search"),
        (&["seven", "--live"], seven, "0 from the table, 4 from search"),
        (&["orko"], &orko, "1 from the table, 0 from search"),
        (&["orko", "--live"], &orko, "0 from the table, 1 from search"),
        (&["orko", "--ranks=1"], "R1 G1", "1 from the table, 0 from search"),
    ] {
        assert_eq!(
            feed(&[args, &["--stats"]].concat(), input).stderr,
            format!("cardbase: {stats}\n")
        );
    }
}
