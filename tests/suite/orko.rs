//! The library's Orko against the oracle.

use cardbase::StateErrorKind::{Impossible, Malformed};
use cardbase::orko::{Advice, Card, Colour, Hand, Position, Ranks, Side, Solver};
use proptest::prelude::*;

use crate::helpers::random::{for_all, hand, lopsided_positions, positions};
use crate::support::tricks_oracle::{Oracle, is_legal, takes_trick};

/// Positions of which half have a card led.
fn any_positions(most_tricks: usize) -> impl Strategy<Value = Position> {
    (positions(most_tricks), any::<Option<prop::sample::Index>>()).prop_map(|(position, lead)| {
        let mut against: Vec<Card> = position.against().cards().collect();
        let led = lead.map(|lead| against.remove(lead.index(against.len())));
        Position::new(position.hand(), hand(&against), led).unwrap()
    })
}

/// Plays the line under the rules, and counts the tricks of the player who was to move.
fn replay(position: &Position, advice: &Advice) -> u8 {
    let cards = |hand: Hand| hand.cards().collect::<Vec<_>>();
    let mut hands = [cards(position.hand()), cards(position.against())];
    hands[1].extend(position.led());
    let mut leader = usize::from(position.led().is_some());
    assert!(position.led().is_none_or(|led| advice.line[0].lead == led));
    let mut taken = 0;
    for trick in &advice.line {
        assert!(is_legal(trick.lead, hand(&hands[leader]), None));
        assert!(is_legal(trick.reply, hand(&hands[1 - leader]), Some(trick.lead)));
        hands
            .iter_mut()
            .for_each(|hand| hand.retain(|&card| card != trick.lead && card != trick.reply));
        let winner = leader ^ usize::from(takes_trick(trick.reply, trick.lead));
        assert_eq!(
            [trick.leader, trick.winner],
            [leader, winner].map(|seat| [Side::Hand, Side::Against][seat])
        );
        (leader, taken) = (winner, taken + u8::from(winner == 0));
    }
    assert!(hands.iter().all(Vec::is_empty));
    taken
}

#[test]
fn every_move_has_the_oracles_value() {
    let solvers = [Solver::embedded(), Solver::live()];
    for_all(200, any_positions(10), |position| {
        let (hand, against, led) = (position.hand(), position.against(), position.led());
        let mut oracle = Oracle::default();
        let legal = hand.cards().filter(|&card| is_legal(card, hand, led));
        let expected: Vec<_> =
            legal.map(|card| (card, oracle.tricks_after(hand, against, led, card))).collect();
        for solver in &solvers {
            let advice = solver.advise(&position);
            let found: Vec<_> =
                advice.moves.iter().map(|option| (option.card, option.tricks)).collect();
            assert_eq!(found, expected);
            assert_eq!(Some(advice.tricks), expected.iter().map(|&(_, tricks)| tricks).max());
        }
    });
}

#[test]
fn a_best_line_is_legal_and_takes_the_promised_tricks() {
    let solver = Solver::embedded();
    for_all(300, any_positions(18), |position| {
        let advice = solver.advise(&position);
        assert_eq!(replay(&position, &advice), advice.tricks);
    });
}

#[test]
fn the_table_has_every_short_endgame_as_the_oracle_plays_it() {
    for_all(500, prop_oneof![positions(8), lopsided_positions(1..=9)], |position| {
        let expected = Oracle::default().tricks(position.hand(), position.against());
        assert_eq!(Solver::embedded().probe(&position), Some(expected));
    });
}

#[test]
fn search_agrees_with_and_without_the_table_on_lopsided_deals() {
    let solvers = [Solver::embedded(), Solver::live()];
    for_all(300, lopsided_positions(13..=22), |position| {
        assert_eq!(solvers[0].answer(&position), solvers[1].answer(&position));
    });
}

#[test]
fn the_names_of_the_colours_do_not_matter() {
    let solver = Solver::embedded();
    for_all(500, (positions(14), Just(Colour::ALL).prop_shuffle()), |(position, colours)| {
        let rename = |card: Card| Card::new(colours[card.colour() as usize], card.value()).unwrap();
        let [hand, against] = [position.hand(), position.against()]
            .map(|hand| Hand::new(hand.cards().map(rename)).unwrap());
        let renamed = Position::new(hand, against, None).unwrap();
        assert_eq!(solver.probe(&renamed), solver.probe(&position));
        // A fresh solver, whose cache cannot hold the answer already.
        assert_eq!(Solver::live().answer(&renamed), solver.answer(&position));
    });
}

#[test]
fn a_finished_game_has_no_tricks_and_no_moves() {
    let over = Position::new(Hand::default(), Hand::default(), None).unwrap();
    for solver in [Solver::embedded(), Solver::live()] {
        let advice = solver.advise(&over);
        assert_eq!((advice.tricks, advice.moves.len(), advice.line.len()), (0, 0, 0));
    }
}

#[test]
fn constructors_refuse_what_cannot_be() {
    for text in ["", "R", "R0", "X1", "R-1", "R+1", "é1", "R1000"] {
        assert_eq!(text.parse::<Card>().unwrap_err().kind(), Malformed, "{text}");
    }
    assert_eq!(Card::new(Colour::Red, 0).unwrap_err().kind(), Impossible);
    assert_eq!(Card::new(Colour::Blue, 14).unwrap_err().kind(), Impossible);
    assert_eq!("R1 r1".parse::<Hand>().unwrap_err().kind(), Impossible);
    assert_eq!("R1 R2".parse::<Position>().unwrap_err().kind(), Impossible);
    assert!(Ranks::new(0).is_err() && Ranks::new(14).is_err());
    assert!(Position::deal(Ranks::new(1).unwrap(), "R1 R2".parse().unwrap(), None).is_err());
}
