//! Seeded games against what each player's view makes of them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dealer::Dealer;
use super::policy::Shared;
use super::round::Round;
use super::state::{Deck, Score, State, all_cards, shuffled};
use super::view::View;
use super::weights::Weights;
use crate::base::Random;
use crate::tricks::Side;
use crate::whist::cards::{Card, Hand};

/// Both views at every turn, each with the opponent's real hand. Sorting part of the deck gives
/// the hands long suits, and so failures to follow.
fn views(random: &mut Random) -> Vec<(View, Hand)> {
    let mut deck = shuffled(random);
    deck[..random.below(53) as usize].sort();
    let (mut round, mut views) = (Round::new(deck), Vec::new());
    loop {
        let seen = |side: Side| (round.view(side).clone(), round.view(side.other()).hand());
        views.extend([Side::Hand, Side::Against].map(seen));
        let Some(side) = round.turn() else { return views };
        assert_eq!(round.view(side).legal_cards(), round.legal_cards());
        round.play(random.pick(&Vec::from_iter(round.legal_cards()))).unwrap();
    }
}

/// The record of a game with an imagined deck. A record that ends before a face-up card gains one.
fn replayed(view: &View, random: &mut Random) -> String {
    let deck = Dealer::new(view).deal(random);
    assert_eq!(Hand::of_distinct(&deck), all_cards());
    let mut round = Round::new(deck);
    for card in view.played() {
        assert!(round.legal_cards().contains(card), "{view}");
        round.play(card).unwrap();
    }
    round.view(view.side()).to_string()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_view_survives_text_and_every_imagined_deck_replays_to_it(seed: u64) {
        let mut random = Random::new(seed);
        for (view, _) in views(&mut random) {
            assert_eq!(view.to_string().parse().as_ref(), Ok(&view));
            assert_eq!(format!("{view:#}").parse().as_ref(), Ok(&view));
            assert_eq!(replayed(&view, &mut random), view.to_string());
        }
    }

    #[test]
    fn the_real_cards_are_among_those_that_may_be_imagined(seed: u64) {
        for (view, real) in views(&mut Random::new(seed)) {
            let known = view.known_against();
            assert!(known.0 & !real.0 == 0 && (view.stock() > 0 || known == real), "{view}");
            let mut rest = Hand::of_bits(real.0 & view.unseen.0);
            for hidden in &view.hidden {
                let card = rest.cards().find(|&card| hidden.contains(card));
                rest = rest.without(card.unwrap_or_else(|| panic!("{view}")));
            }
            assert!(rest.is_empty());
        }
    }

    /// The tests above show that all that can arise is accepted.
    #[test]
    fn a_changed_record_is_accepted_only_if_a_deck_gives_it(seed: u64) {
        let (mut random, cards) = (Random::new(seed), Vec::from_iter(all_cards()));
        for (view, _) in views(&mut random) {
            let [a, b]: [Card; 2] = [(); 2].map(|()| random.pick(&cards));
            let [a, b, text] = [a.to_string(), b.to_string(), view.to_string()];
            let changed = text.replace(&a, "*").replace(&b, &a).replace('*', &b);
            if let Ok(view) = changed.parse::<View>() {
                assert!(replayed(&view, &mut random).starts_with(&view.to_string()));
            }
        }
    }
}

#[test]
fn an_opponent_is_taken_to_be_good_until_his_play_shows_otherwise() {
    let (weights, mut random) = (Weights::embedded(), Random::new(1));
    let policies = weights.table.as_ref().unwrap().policies(Score::Last);
    let mut chance_of_beginner = |real: usize, tricks: u8| {
        let (mut sum, mut shared) = (0.0, Shared::ZERO);
        for _ in 0..100 {
            let deck = shuffled(&mut random);
            let (mut state, mut round) = (State::new(&deck), Round::new(deck));
            while state.tricks < tricks {
                let card = policies[real].choose(&state, &mut shared).unwrap();
                state.play(card);
                round.play(card).unwrap();
            }
            let dealer = Dealer::new(round.view(state.mover));
            let [good, beginner] = dealer.odds_of_opponents(policies, 1000, &mut random);
            sum += beginner / (good + beginner) / 100.0;
        }
        sum
    };
    let chances = [(1, 0), (0, 10), (1, 10)].map(|(real, tricks)| chance_of_beginner(real, tricks));
    assert!(chances[0] < 0.1 && chances[1] < 0.02 && chances[2] > 0.15, "{chances:?}");
}

/// Every deck that gives the view, by trying each card in each place of the stock that he has not
/// seen. The opponent was dealt the others.
fn all_decks(view: &View, deck: &mut Deck, open: &[usize], rest: Hand, found: &mut Vec<Deck>) {
    if let [place, others @ ..] = open {
        for card in rest {
            deck[*place] = card;
            all_decks(view, deck, others, rest.without(card), found);
        }
        return;
    }
    deck[13 * view.side().other() as usize..].iter_mut().zip(rest).for_each(|(at, it)| *at = it);
    let mut state = State::new(deck);
    let is_legal =
        |card| state.position.legal_cards().contains(card).then(|| state.play(card)).is_some();
    found.extend(view.played().all(is_legal).then_some(*deck));
}

/// Views near the end of the stock in which the opponent has shown a void and drawn since, each
/// with every deck that fits.
fn counted_views() -> impl Iterator<Item = (View, Vec<Deck>)> {
    let mut random = Random::new(1);
    let views = std::iter::repeat_with(move || views(&mut random)).flatten();
    views.filter_map(|(view, _)| {
        let is_unseen =
            |&at: &usize| at >= view.next_place || at % 2 == 1 && view.drawn(at / 2 - 13).is_none();
        let open = Vec::from_iter((26..52).filter(is_unseen));
        let is_uneven = view.hidden.first() != view.hidden.last() && !view.legal_cards().is_empty();
        (view.stock() > 0 && open.len() == 4 && is_uneven).then_some(())?;
        let own = (0..13).map(|at| at + 13 * view.side() as usize);
        let seen = own.chain((26..52).filter(|at| !open.contains(at))).map(|at| view.deck[at]);
        let (rest, mut decks) = (all_cards().less(seen.collect()), Vec::new());
        all_decks(&view, &mut view.deck.clone(), &open, rest, &mut decks);
        Some((view, decks))
    })
}

#[test]
fn every_deck_that_fits_is_equally_likely() {
    const DEALS: usize = 20_000;
    for (view, decks) in counted_views().take(12) {
        let (dealer, mut random) = (Dealer::new(&view), Random::new(2));
        let dealt = Vec::from_iter((0..DEALS).map(|_| dealer.deal(&mut random)));
        for (place, card) in (26..52).flat_map(|at| all_cards().cards().map(move |it| (at, it))) {
            let [counted, sampled] = [&decks, &dealt].map(|all| {
                all.iter().filter(|deck| deck[place] == card).count() as f64 / all.len() as f64
            });
            let error = (counted * (1.0 - counted) / DEALS as f64).sqrt();
            assert!((counted - sampled).abs() <= 4.5 * error, "{view}: {card} at {place}");
        }
    }
}

#[test]
fn the_chance_of_taking_the_trick_is_that_of_a_count_over_all_decks() {
    let mut doubtful = 0;
    for (view, decks) in counted_views().take(30) {
        for card in view.legal_cards() {
            let takes = |deck: &&Deck| {
                let mut state = State::new(deck);
                view.played().chain([card]).for_each(|card| state.play(card));
                let loses_to = |reply| {
                    let mut after = state;
                    after.play(reply);
                    after.mover != view.side()
                };
                match view.led() {
                    Some(_) => state.mover == view.side(),
                    None => !state.position.legal_cards().cards().any(loses_to),
                }
            };
            let counted = decks.iter().filter(takes).count() as f64 / decks.len() as f64;
            assert!((Dealer::new(&view).takes(card) - counted).abs() < 1e-9, "{view}: {card}");
            doubtful += usize::from(counted.fract() > 0.0);
        }
    }
    assert!(doubtful > 20, "{doubtful}");
}
