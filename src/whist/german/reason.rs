//! Compares two cards while the stock lasts: is the prize worth the price?

use super::advice::{Move, Reason};
use super::games::Estimate;
use super::policy::Game;
use super::state::Score;
use super::trial::Trial;
use super::view::View;
use crate::tricks::{Fact, Topic, Why};
use crate::whist::cards::{Card, Hand, Suit, Whist};

/// A smaller number of tricks would be written as 0.0.
const LEAST_TRICKS: f64 = 0.05;
/// Two chances of getting the face-up card that are closer than this are about the same.
const SAME_CHANCE: f64 = 0.15;
/// A smaller difference between two hands would be lost in writing them with one decimal.
const LEAST_DIFFERENCE: f64 = 0.1;

/// What a player would look for once the stock is gone, and about the tricks that one more is worth.
/// Those serve only to put the differences in order.
const MEASURES: [(Topic, f64); 6] = [
    (Topic::Trumps, 0.6),
    (Topic::HisTrumps, -0.6),
    (Topic::Masters, 0.4),
    (Topic::HisMasters, -0.4),
    (Topic::Void, 0.5),
    (Topic::EarlyTricks, 1.0),
];

fn measure(Game { state, side, .. }: &Game, score: Score, topic: Topic) -> f64 {
    let (trump, [own, his]) = (state.trump(), [*side, side.other()].map(|side| state.hand(side)));
    let can_ruff =
        |hand: Hand, suit| hand.of_suit(suit).is_empty() && !hand.of_suit(trump).is_empty();
    let masters = |hand: Hand, other: Hand| {
        let is_beaten = |card: Card| {
            can_ruff(other, card.suit()) || other.cards().any(|it| it.beats(card, None))
        };
        hand.cards().filter(|&card| !is_beaten(card)).count()
    };
    (match topic {
        Topic::Trumps => own.of_suit(trump).len(),
        Topic::HisTrumps => his.of_suit(trump).len(),
        Topic::Masters => masters(own, his),
        Topic::HisMasters => masters(his, own),
        Topic::Void => {
            Suit::ALL.into_iter().any(|it| can_ruff(own, it) && !his.of_suit(it).is_empty()).into()
        }
        _ => state.taken(*side, score).into(),
    }) as f64
}

/// What the best card is after, and the card that a player might pick instead.
fn aim(view: &View, trial: &Trial, moves: &[Move], best: Move) -> (Why, Option<Card>) {
    let cost = |it: &&Move| (it.card.suit() == view.trump(), it.card.rank());
    let most = |a: &&Move, b: &&Move| a.tricks.total_cmp(&b.tricks).then(cost(b).cmp(&cost(a)));
    let others = moves.iter().filter(|it| it.card != best.card);
    let different = others.clone().filter(|it| trial.of(it.card).card != trial.of(best.card).card);
    let likely = others.clone().filter(|it| it.takes >= 0.5);
    let cheapest = different.clone().filter(|it| it.takes >= 0.5).min_by_key(cost);
    let (why, rival) = match cheapest {
        _ if moves.len() == 1 => (Why::Only, None),
        _ if moves.iter().any(|it| it.tricks > best.tricks) => {
            (Why::Safer, moves.iter().max_by(most))
        }
        None if best.takes < 0.5 => (Why::Spare, None),
        _ if best.takes < 0.5 => (Why::Duck, likely.max_by(most)),
        Some(it) if cost(&it) < cost(&&best) => (Why::Stronger, cheapest),
        _ => (Why::Cheapest, different.clone().filter(|it| it.takes < 0.5).max_by(most)),
    };
    (why, rival.or(different.max_by(most)).or(others.max_by(most)).map(|it| it.card))
}

/// `moves` are all legal cards. With no rival given, it picks one.
pub fn reason(view: &View, trial: &Trial, moves: &[Move], rival: Option<Card>) -> Reason {
    let best = Move::of(moves, trial.best());
    let (why, usual) = aim(view, trial, moves, best);
    let Estimate { mean, error } = trial.games.worth_of_up(best.card, &trial.of(best.card).results);
    let mut reason = Reason {
        why,
        card: best.card,
        takes: best.takes,
        up: view.up(view.tricks().len()),
        worth: if mean.abs() < LEAST_TRICKS.max(2.0 * error) { 0.0 } else { mean },
        error,
        rival: rival.filter(|&card| card != best.card).or(usual),
        margin: 0.0,
        prize: 0.0,
        clear: false,
        facts: vec![Fact::new(Topic::Only, [0.0; 2])],
        lines: None,
        lost_trick: None,
    };
    let Some(rival) = reason.rival.map(|card| Move::of(moves, card)) else { return reason };
    (reason.margin, reason.clear) = (best.tricks - rival.tricks, trial.is_mistake(rival.card));
    if trial.of(rival.card).card == trial.of(best.card).card {
        return Reason { facts: vec![Fact::new(Topic::Equal, [0.0; 2])], ..reason };
    }
    let [(gets, ends), (rival_gets, rival_ends)] =
        [best, rival].map(|it| trial.games.ends(it.card));
    reason.prize = (gets - rival_gets) * reason.worth;
    let verdict = match reason.margin {
        ..LEAST_TRICKS if reason.clear || why == Why::Safer && best.win > rival.win => {
            Fact::new(Topic::Wins, [best.win, rival.win])
        }
        LEAST_TRICKS.. if reason.clear || reason.margin >= 2.0 * LEAST_TRICKS => {
            Fact::new(Topic::Tricks, [best.tricks, rival.tricks])
        }
        _ => Fact::new(Topic::Level, [best.tricks, rival.tricks]),
    };
    let prize = match (gets - rival_gets, reason.worth) {
        (more, _) if more.abs() < SAME_CHANCE => match rival.card.beats(best.card, None) {
            true => Topic::Cheaper,
            false => Topic::SamePrize,
        },
        (0.0.., LEAST_TRICKS..) => Topic::Fights,
        (0.0.., _) => Topic::Accepts,
        (_, LEAST_TRICKS..) => Topic::Overpays,
        (_, 0.0) => Topic::Worthless,
        _ => Topic::Ducks,
    };
    reason.facts = vec![verdict];
    if verdict.topic != Topic::Level {
        reason.facts.push(Fact::new(prize, [gets, rival_gets]));
        reason.facts.extend(differences(trial, [&ends, &rival_ends]));
    }
    reason
}

/// The largest that favours the best card, and the next if it is at least half as large.
fn differences(trial: &Trial, ends: [&[Game]; 2]) -> Vec<Fact<Whist>> {
    let games = &trial.games;
    let mut all = Vec::from_iter(MEASURES.into_iter().filter_map(|(topic, worth)| {
        let [best, rival] =
            ends.map(|ends| ends.iter().map(move |end| measure(end, games.score, topic)));
        let gain =
            games.mean(best.clone().zip(rival.clone()).map(|(a, b)| (a - b) * worth.signum()));
        let fact = Fact::new(topic, [best, rival].map(|all| games.mean(all).mean));
        (gain.mean >= LEAST_DIFFERENCE.max(2.0 * gain.error))
            .then_some((gain.mean * worth.abs(), fact))
    }));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.iter().take(2).filter(|it| 2.0 * it.0 >= all[0].0).map(|it| it.1).collect()
}
