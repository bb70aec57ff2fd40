//! `cardbase cases` writes what the judges would accept.

use std::collections::HashSet;

use cardbase::seven::Case;

use crate::helpers::FIXTURES;
use crate::helpers::run::{cardbase, feed};
use crate::support::seven_oracle::chances;

#[test]
fn random_cases_are_valid_input_that_only_the_seed_changes() {
    for (game, count) in [(&["seven"][..], 19), (&["orko"], 10), (&["orko", "--ranks=7"], 10)] {
        let cases = |seed| cardbase(&[&["cases"], game, &[seed]].concat()).ok();
        assert_eq!(cases("--seed=1"), cases("--seed=1"));
        assert_ne!(cases("--seed=1"), cases("--seed=2"));
        assert_eq!(feed(game, cases("--seed=1")).ok().lines().count(), count);
        assert_eq!(feed(game, cases("--count=0")).ok(), "");
    }
}

#[test]
fn random_seven_cases_mix_decks_and_avoid_exact_halves() {
    let text = cardbase(&["cases", "seven", "--count=3000"]).ok();
    let cases: Vec<Case> = text.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    for case in &cases {
        let chances: [f64; 2] = chances(case.first.points(), case.deck.counts());
        assert!(
            chances.iter().all(|chance| ((100.0 * chance).fract() - 0.5).abs() > 1e-11),
            "{case}"
        );
    }
    let is_common = |kind: fn(&&Case) -> bool| cases.iter().filter(kind).count() > 100;
    assert!(is_common(|case| case.deck.size() >= 37));
    assert!(is_common(|case| case.deck.size() <= 4));
    assert!(is_common(|case| case.deck.size() >= 20
        && case.deck.counts().iter().filter(|&&count| count == 0).count() >= 3));
}

#[test]
fn all_cases_are_those_that_the_table_covers() {
    for (game, count) in [("seven", 8 * 6 * 3 * 3 * 2 * 2 * 2 * 2 * 3), ("orko", 184_756)] {
        let cases = cardbase(&["cases", game, "--all", "--tables", FIXTURES]).ok();
        assert_eq!(cases.lines().collect::<HashSet<_>>().len(), count + 1);
        let run = feed(&[game, "--stats", "--tables", FIXTURES], &cases);
        assert_eq!(run.stderr, format!("cardbase: {count} from the table, 0 from search\n"));
        assert!(run.stdout == feed(&[game, "--live"], &cases).ok());
    }
}

#[test]
fn a_seed_gives_the_cases_that_it_gave_in_the_first_release() {
    let cases = |args: &str| cardbase(&args.split(' ').collect::<Vec<_>>()).ok();
    assert_eq!(
        cases("cases seven --seed 5 --count 3"),
        "3\n3 3 0 0 1 4 2 2 3\n3 12 4 4 3 4 4 3 4\nF 2 4 0 3 4 0 2 4\n"
    );
    assert_eq!(
        cases("cases orko --seed 5 --count 2"),
        "Y3 B1 Y2 R5 R1 G1 B5 G4 R4 R2\nR2 R5 B3 Y1 R3 R1 Y2 G3 Y3 G5\n* * * * * * * * * *\n"
    );
    assert_eq!(
        cases("cases orko --ranks 11 --count 1"),
        "B6 Y9 R4 B10 R9 Y7 Y2 B3 Y6 R3 G2 B4 G7 G9 R8 Y3 G8 B5 R11 B8 R2 Y1\n* * * * * * * * * *\n"
    );
}

#[test]
fn tables_that_change_nothing_are_pointed_out() {
    let run = cardbase(&["cases", "seven", "--tables", FIXTURES]);
    assert!(run.stderr.contains("--tables") && run.stderr.contains("--all"), "{run:?}");
    assert_eq!((run.status, run.stdout), (Some(0), cardbase(&["cases", "seven"]).ok()));
}
