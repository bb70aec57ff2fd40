//! The statements of `src/tricks/PROOFS.md`, against plain minimax on real cards.

use std::cell::Cell;
use std::cmp::Ordering;
use std::sync::atomic::AtomicBool;

use cardbase::orko::{Card, Colour, Hand, Position, Ranks};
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
        for_all(
            400,
            prop_oneof![3 => lopsided_positions(1..=7), 1 => positions(5)],
            |position: Position| {
                let mut oracle = Oracle::with_trump(trump);
                check(position.hand(), position.against(), &mut |mine, his| {
                    [oracle.tricks(mine, his), mine.len() as u8 - oracle.tricks(his, mine)]
                });
            },
        );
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

/// Whether I have more of a colour than he has, or as many, or fewer.
fn length(mine: Hand, his: Hand, colour: Colour) -> Ordering {
    mine.of_colour(colour).len().cmp(&his.of_colour(colour).len())
}

fn lowest_cards(hand: Hand) -> impl Iterator<Item = Card> {
    Colour::ALL.into_iter().filter_map(move |colour| hand.of_colour(colour).cards().next())
}

fn is_longer_in_no_side_suit(mine: Hand, his: Hand, trump: Option<Colour>) -> bool {
    Colour::ALL.into_iter().all(|colour| Some(colour) == trump || length(mine, his, colour).is_le())
}

#[test]
fn d_a_free_card_is_as_good_as_a_spare_low_one() {
    for &trump in WITH_AND_WITHOUT_TRUMPS {
        let met = Cell::new(0);
        for_all_positions(&[trump], |mine, his, tricks| {
            let is_side = |card: &Card| Some(card.colour()) != trump;
            let unheld = Ranks::MOST.cards().cards().filter(|&card| !mine.contains(card));
            let mut free = unheld.filter(|card| his.of_colour(card.colour()).is_empty());
            let Some(free) = free.find(is_side) else { return };
            for x in
                lowest_cards(mine).filter(|x| is_side(x) && length(mine, his, x.colour()).is_gt())
            {
                let (before, after) =
                    (tricks(mine, his), tricks(changed(mine, x, Some(free)), his));
                assert!(after[0] >= before[0] && after[1] >= before[1]);
                met.set(met.get() + u32::from(!his.of_colour(x.colour()).is_empty()));
            }
        });
        assert!(met.get() >= 20, "{met:?}");
    }
}

#[test]
fn g_a_spare_low_card_is_worth_at_most_one_trick_in_each_case() {
    let met = [0, 1, 2].map(|_| Cell::new(0));
    for &trump in WITH_AND_WITHOUT_TRUMPS {
        for_all_positions(&[trump], |mine, his, tricks| {
            let length = |card: Card| length(mine, his, card.colour());
            let is_even = mine.cards().all(|card| length(card).is_eq());
            for (x, y) in lowest_cards(mine).flat_map(|x| his.cards().map(move |y| (x, y))) {
                let is_trump = Some(x.colour()) == trump;
                let cases = [
                    !is_trump && length(x).is_gt(),
                    is_even && y.colour() == x.colour(),
                    is_trump && is_longer_in_no_side_suit(mine, his, trump) && length(y).is_lt(),
                ];
                let Some(case) = cases.iter().position(|&applies| applies) else { continue };
                let (before, after) = (tricks(mine, his), tricks(mine.without(x), his.without(y)));
                assert!(after[0] + 1 >= before[0] && after[1] + 1 >= before[1], "case {case}");
                met[case].set(met[case].get() + u32::from(trump.is_some()));
            }
        });
    }
    assert!(met.iter().all(|met| met.get() >= 20), "{met:?}");
}

#[test]
fn h_a_spare_trump_and_the_lead_are_worth_at_most_two_tricks() {
    let (trump, met) = (Colour::Red, Cell::new(0));
    for_all_positions(&[Some(trump)], |mine, his, tricks| {
        if length(mine, his, trump).is_gt() && is_longer_in_no_side_suit(mine, his, Some(trump)) {
            let z = mine.of_colour(trump).cards().next().unwrap();
            for y in his.cards() {
                assert!(tricks(mine, his)[1] <= 2 + tricks(mine.without(z), his.without(y))[0]);
                met.set(met.get() + 1);
            }
        }
    });
    assert!(met.get() >= 20, "{met:?}");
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
