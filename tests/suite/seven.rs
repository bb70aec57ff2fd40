//! The library's Seven and a half against the oracle.

use cardbase::StateErrorKind::{Impossible, Malformed};
use cardbase::seven::{self, Card, Case, Deck, Hand, Move, Solver};
use proptest::array::{uniform7, uniform8};
use proptest::prelude::*;

use crate::helpers::random::for_all;
use crate::support::seven_oracle::{chances, exact_answer};

fn cases(counts: impl Strategy<Value = [u32; 8]>) -> impl Strategy<Value = Case> {
    (0..8usize, counts).prop_map(|(first, counts)| Case {
        first: Card::ALL[first],
        deck: Deck::new(counts).unwrap(),
    })
}

fn hands() -> impl Strategy<Value = Hand> {
    prop::collection::vec(prop_oneof![0..2usize, 0..8usize], 1..5)
        .prop_filter_map("bust", |kinds| {
            Hand::new(kinds.into_iter().map(|kind| Card::ALL[kind])).ok()
        })
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-12 * expected, "{found} is not {expected}");
}

#[test]
fn table_and_search_round_as_the_exact_oracle_does() {
    let small = prop_oneof![uniform8(0..2u32), uniform8(0..3u32), uniform8(0..5u32)];
    for_all(3000, cases(small), |case| {
        let expected = exact_answer(case.first.points(), case.deck.counts());
        assert_eq!(Solver::embedded().probe(&case).unwrap().to_string(), expected);
        assert_eq!(Solver::live().answer(&case).to_string(), expected);
    });
}

#[test]
fn the_table_equals_live_search() {
    let counts = (0..=12u32, uniform7(0..=4u32))
        .prop_map(|(faces, [a, b, c, d, e, f, g])| [faces, a, b, c, d, e, f, g]);
    for_all(20_000, cases(counts), |case| {
        assert_eq!(Solver::embedded().probe(&case), Some(Solver::live().answer(&case)));
    });
}

#[test]
fn one_card_too_many_of_any_kind_is_a_miss() {
    for kind in 0..8 {
        let mut counts = [0; 8];
        counts[kind] = Deck::FULL.counts()[kind] + 1;
        let case = Case { first: Card::ALL[3], deck: Deck::new(counts).unwrap() };
        assert_eq!(Solver::embedded().probe(&case), None);
        assert_eq!(Solver::embedded().answer(&case).to_string(), exact_answer(3.0, counts));
    }
}

#[test]
fn advice_has_the_oracles_chances_for_any_deck() {
    let count = prop_oneof![0..3u32, 0..40u32, 0..=1_000_000_000u32];
    for_all(300, (hands(), uniform8(count)), |(hand, counts)| {
        let advice = seven::advise(&hand, &Deck::new(counts).unwrap());
        let [hit, stand] = chances(hand.total(), counts);
        assert_close(advice.choice.hit, hit);
        assert_close(advice.choice.stand, stand);
        assert_close(advice.next.iter().map(|next| next.chance).sum(), 1.0);
        assert_close(
            advice.next.iter().filter_map(|next| Some(next.chance * next.choice?.win())).sum(),
            hit,
        );
    });
}

#[test]
fn the_better_move_is_exact_and_a_tie_stands() {
    let ties = std::cell::Cell::new(0);
    for_all(3000, (hands(), uniform8(prop_oneof![Just(0), 0..3u32])), |(hand, counts)| {
        let choice = seven::advise(&hand, &Deck::new(counts).unwrap()).choice;
        let [hit, stand]: [u128; 2] = chances(hand.total(), counts);
        assert_eq!(choice.best, if hit > stand { Move::Hit } else { Move::Stand });
        assert_eq!(choice.hit == choice.stand, hit == stand);
        ties.set(ties.get() + u32::from(hit == stand && hit > 0));
    });
    assert!(ties.get() > 10);
}

#[test]
fn a_chart_weighs_each_first_card_that_the_deck_has() {
    let chart = seven::chart(&"3 0 2 0 0 1 0 2".parse().unwrap()).unwrap();
    let firsts: Vec<_> = chart.first.iter().map(|first| first.total).collect();
    assert_eq!(firsts, [0.5, 2.0, 5.0, 7.0]);
    let best = |total, deck| chances(total, deck).into_iter().fold(0.0, f64::max);
    let wins = 3.0 * best(0.5, [2, 0, 2, 0, 0, 1, 0, 2])
        + 2.0 * best(2.0, [3, 0, 1, 0, 0, 1, 0, 2])
        + best(5.0, [3, 0, 2, 0, 0, 0, 0, 2])
        + 2.0 * best(7.0, [3, 0, 2, 0, 0, 1, 0, 1]);
    assert_close(chart.win, wins / 8.0);
}

#[test]
fn constructors_refuse_what_cannot_be() {
    assert_eq!("7 1".parse::<Hand>().unwrap_err().kind(), Impossible);
    assert_eq!(Hand::new([]).unwrap_err().kind(), Impossible);
    assert_eq!("F 13".parse::<Hand>().unwrap_err().kind(), Malformed);
    assert_eq!(Deck::new([1_000_000_001; 8]).unwrap_err().kind(), Impossible);
    assert_eq!(Deck::FULL.without(&"1 1 1 1 1".parse().unwrap()).unwrap_err().kind(), Impossible);
    for text in ["", "7", "7 1 1 1 1 1 1 1", "7 1 1 1 1 1 1 1 1 1"] {
        assert_eq!(text.parse::<Case>().unwrap_err().kind(), Malformed);
    }
}
