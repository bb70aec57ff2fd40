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
