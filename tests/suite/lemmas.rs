//! The statements of `src/tricks/PROOFS.md`, against plain minimax on real cards.

use cardbase::orko::{Card, Colour, Hand, Position};

use crate::helpers::random::{for_all, hand, lopsided_positions};
use crate::support::orko_oracle::Oracle;

/// Runs `check` with a way to get my tricks when I lead and when he does.
fn for_all_positions(check: impl Fn(Hand, Hand, &mut dyn FnMut(Hand, Hand) -> [u8; 2])) {
    for_all(300, lopsided_positions(1..=7), |position: Position| {
        let mut oracle = Oracle::default();
        check(position.hand(), position.against(), &mut |mine, his| {
            [oracle.tricks(mine, his), mine.len() as u8 - oracle.tricks(his, mine)]
        });
    });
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
    for_all_positions(|mine, his, tricks| {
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
    for_all_positions(|mine, his, tricks| {
        let [leading, following] = tricks(mine, his);
        assert!(leading + 1 >= following);
    });
}

#[test]
fn g_a_spare_low_card_is_worth_at_most_one_trick() {
    for_all_positions(|mine, his, tricks| {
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
    for_all_positions(|mine, his, tricks| {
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
