//! The statements of `src/tricks/PROOFS.md`, against plain minimax on real cards.

use std::sync::atomic::AtomicBool;

use cardbase::orko::{Card, Colour, Hand, Position};
use cardbase::{Control, whist};
use proptest::prelude::*;
use proptest::sample::select;

use crate::helpers::random::{as_whist, for_all, hand, lopsided_positions, positions};
use crate::support::tricks_oracle::Oracle;

const WITH_AND_WITHOUT_TRUMPS: &[Option<Colour>] = &[None, Some(Colour::Red)];

/// Runs `check` with a way to get my tricks when I lead and when he does.
fn for_all_positions(
    trumps: &[Option<Colour>],
    check: impl Fn(Hand, Hand, &mut dyn FnMut(Hand, Hand) -> [u8; 2]),
) {
    for &trump in trumps {
        for_all(300, lopsided_positions(1..=7), |position: Position| {
            let mut oracle = Oracle::with_trump(trump);
            check(position.hand(), position.against(), &mut |mine, his| {
                [oracle.tricks(mine, his), mine.len() as u8 - oracle.tricks(his, mine)]
            });
        });
    }
}

fn changed(cards: Hand, removed: Card, added: Option<Card>) -> Hand {
    Hand::new(cards.cards().filter(|&card| card != removed).chain(added)).unwrap()
}

fn colour_in_order(mine: Hand, his: Hand, colour: Colour) -> Vec<Card> {
    let mut cards: Vec<_> =
        mine.of_colour(colour).cards().chain(his.of_colour(colour).cards()).collect();
    cards.sort();
    cards
}

#[test]
fn m_a_higher_card_is_never_worse() {
    for_all_positions(WITH_AND_WITHOUT_TRUMPS, |mine, his, tricks| {
        let before = tricks(mine, his);
        for cards in Colour::ALL.map(|colour| colour_in_order(mine, his, colour)) {
            for pair in
                cards.windows(2).filter(|pair| mine.contains(pair[0]) && his.contains(pair[1]))
            {
                let after = tricks(
                    changed(mine, pair[0], Some(pair[1])),
                    changed(his, pair[1], Some(pair[0])),
                );
                assert!(after[0] >= before[0] && after[1] >= before[1]);
            }
        }
    });
}

#[test]
fn c_the_lead_costs_at_most_one_trick() {
    for_all_positions(WITH_AND_WITHOUT_TRUMPS, |mine, his, tricks| {
        let [leading, following] = tricks(mine, his);
        assert!(leading + 1 >= following);
    });
}

#[test]
fn g_a_spare_low_card_is_worth_at_most_one_trick_with_no_trumps() {
    for_all_positions(&[None], |mine, his, tricks| {
        let before = tricks(mine, his);
        let order = |colour| mine.of_colour(colour).len().cmp(&his.of_colour(colour).len());
        let is_even = Colour::ALL.into_iter().all(|colour| order(colour).is_eq());
        for x in Colour::ALL.into_iter().filter_map(|colour| mine.of_colour(colour).cards().next())
        {
            let applies =
                |y: &Card| order(x.colour()).is_gt() || is_even && y.colour() == x.colour();
            for y in his.cards().filter(applies) {
                let after = tricks(changed(mine, x, None), changed(his, y, None));
                assert!(after[0] + 1 >= before[0] && after[1] + 1 >= before[1]);
            }
        }
    });
}

#[test]
fn sinking_the_surplus_changes_no_value() {
    for_all_positions(WITH_AND_WITHOUT_TRUMPS, |mine, his, tricks| {
        let mut sunk = [Vec::new(), Vec::new()];
        for colour in Colour::ALL {
            let [own, other] = [mine, his].map(|hand| hand.of_colour(colour));
            let longer = if own.len() > other.len() { own } else { other };
            let surplus: Vec<_> = longer.cards().take(own.len().abs_diff(other.len())).collect();
            let mut cards = colour_in_order(mine, his, colour);
            cards.sort_by_key(|card| !surplus.contains(card));
            for (value, card) in (1..).zip(cards) {
                sunk[usize::from(his.contains(card))].push(Card::new(colour, value).unwrap());
            }
        }
        assert_eq!(tricks(hand(&sunk[0]), hand(&sunk[1])), tricks(mine, his));
    });
}

#[test]
fn sure_tricks_are_sure_and_the_moves_left_out_are_not_needed() {
    let (live, cancelled) = (whist::Solver::live(), AtomicBool::new(true));
    let cards = prop_oneof![positions(6), lopsided_positions(1..=6)];
    let trumps = prop::option::weighted(0.8, select(&Colour::ALL));
    for_all(6000, (cards, trumps), |(cards, trump)| {
        let right = Oracle::with_trump(trump).tricks(cards.hand(), cards.against());
        let ending = as_whist(&cards, trump);
        // A search that may not start knows the sure tricks alone.
        let sure = live.answer_with(&ending, Control::default().with_cancel(&cancelled));
        let bounds = sure.map_or_else(|bounds| bounds.low..=bounds.high, |tricks| tricks..=tricks);
        assert!(bounds.contains(&right), "{ending}");
        assert_eq!(live.answer(&ending), right, "{ending}");
    });
}
