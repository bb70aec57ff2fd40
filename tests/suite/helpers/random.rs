//! Seeded property tests, and the states that they draw.

use std::ops::RangeInclusive;

use cardbase::orko::{Card, Colour, Hand, Position};
use cardbase::seven::Deck;
use cardbase::whist::{self, Rank, Suit};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs `check`, which asserts, on the same `cases` values every time.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&values, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap();
}

/// Picks a number below each that it is given.
pub fn picker(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
    move |count| random.next_u32() as usize % count
}

pub fn hand(cards: &[Card]) -> Hand {
    Hand::new(cards.iter().copied()).unwrap()
}

/// Starts of tricks, with 1 to `most_tricks` left, from decks of up to 52 cards.
pub fn positions(most_tricks: usize) -> impl Strategy<Value = Position> {
    (1..=most_tricks)
        .prop_flat_map(|tricks| (Just(tricks), tricks.div_ceil(2) as u8..=13))
        .prop_flat_map(|(tricks, ranks)| {
            let deck = Colour::ALL
                .map(|colour| (1..=ranks).map(move |value| Card::new(colour, value).unwrap()));
            Just(deck.into_iter().flatten().collect::<Vec<_>>()).prop_shuffle().prop_map(
                move |cards| {
                    Position::new(hand(&cards[..tricks]), hand(&cards[tricks..2 * tricks]), None)
                        .unwrap()
                },
            )
        })
}

/// Starts of tricks in which each hand favours colours of its own, so voids and long colours abound.
pub fn lopsided_positions(tricks: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let biases = prop::array::uniform2(prop::array::uniform4(0..1500u32));
    (tricks, biases, prop::collection::vec(0..1000u32, 104)).prop_map(|(tricks, biases, luck)| {
        let deck =
            Colour::ALL.map(|colour| (1..=13).map(move |value| Card::new(colour, value).unwrap()));
        let mut deck: Vec<_> = deck.into_iter().flatten().zip(luck.chunks(2)).collect();
        let [leader, follower] = [0, 1].map(|side| {
            deck.sort_by_key(|(card, luck)| luck[side] + biases[side][card.colour() as usize]);
            Hand::new(deck.drain(..tricks).map(|(card, _)| card)).unwrap()
        });
        Position::new(leader, follower, None).unwrap()
    })
}

/// The card of whist that stands where this one does in Orko's deck.
pub fn whist_card(card: Card) -> whist::Card {
    whist::Card::new(Suit::ALL[card.colour() as usize], Rank::ALL[usize::from(card.value()) - 1])
}

pub fn as_whist(position: &Position, trump: Option<Colour>) -> whist::Position {
    let [hand, against] =
        [position.hand(), position.against()].map(|hand| hand.cards().map(whist_card).collect());
    let trump = trump.map(|colour| Suit::ALL[colour as usize]);
    whist::Position::new(trump, hand, against, position.led().map(whist_card)).unwrap()
}

/// Decks of Seven and a half with at least one card: tiny ones, small ones and lopsided ones.
pub fn whole_decks() -> impl Strategy<Value = Deck> {
    let counts = |most: u32| prop::array::uniform8((0..=most, any::<bool>()));
    let decks = prop_oneof![counts(1), counts(4), counts(20)];
    decks
        .prop_map(|counts| Deck::new(counts.map(|(count, has)| count * u32::from(has))).unwrap())
        .prop_filter("a first card", |deck| deck.size() > 0)
}
