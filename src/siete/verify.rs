//! Checks a strategy against the best replies to it, and its advice in every position.

use std::sync::Arc;

use super::cards::{ByCard, Card, KINDS, by_card, dot, hands};
use super::plain::BankHand;
use super::position::Position;
use super::replies::{Visit, play};
use super::rules::Rules;
use super::strategy::{Bounds, MOST_LOSS, Strategy, real};
use crate::base::Work;
use crate::points::values::LIMIT;
use crate::verify::{Mismatch, Report};

/// A stored number may be this far from the one that is worked out.
const ROUNDING: f64 = 1e-6;

pub fn verify(strategies: &[Arc<Strategy>], work: Work) -> Report {
    let (mut report, meter) = (Report::default(), work.meter(strategies.len() as u64));
    for strategy in strategies {
        let mut is_visited = vec![false; strategy.nodes.len()];
        let bounds = play(strategy, &|_, node| node.stands(), &mut |visit| {
            let is_first = !std::mem::replace(&mut is_visited[usize::from(visit.node)], true);
            report.checked += u64::from(is_first) * strategy.entries(strategy.at(visit.node));
            report.add((0..KINDS).filter_map(|card| check_player(strategy, visit, card)));
            report.add(check_bank(strategy, visit));
        })
        .bounds();
        let (Bounds { low, high }, stored, stake) =
            (bounds, strategy.bounds, f64::from(strategy.rules.max_bet()));
        let is_right = bounds.are_close(strategy.rules)
            && (0.0..ROUNDING * stake).contains(&(low - stored.low))
            && (0.0..ROUNDING * stake).contains(&(stored.high - high));
        let [stored, found] =
            [stored, bounds].map(|Bounds { low, high }| format!("{low:.7} to {high:.7}"));
        report.add((!is_right).then(|| Mismatch::new(strategy.rules, Some(stored), found)));
        meter.advance(1);
    }
    report
}

/// Compares shares and gains with the gains that were worked out, for a bet of 1.
fn compare(
    rules: Rules,
    position: &dyn Fn() -> Position,
    moves: usize,
    rows: [&[f64]; 3],
    is_sound: bool,
) -> Option<Mismatch> {
    let [shares, gains, right] = rows.map(|row| &row[..moves]);
    let advised = (0..moves).rev().max_by(|&a, &b| shares[a].total_cmp(&shares[b]))?;
    let is_right = is_sound
        && (shares.iter().sum::<f64>() - 1.0).abs() < ROUNDING
        && gains.iter().zip(right).all(|(gain, right)| (gain - right).abs() < ROUNDING)
        && right
            .iter()
            .all(|gain| (gain - right[advised]) * f64::from(rules.max_bet()) <= MOST_LOSS);
    (!is_right).then(|| {
        let says = format!("shares {shares:.4?}, gains {gains:.6?}");
        Mismatch::new(format!("{rules}: {}", position()), Some(says), format!("gains {right:.6?}"))
    })
}

fn check_player(strategy: &Strategy, visit: &Visit, card: usize) -> Option<Mismatch> {
    visit.totals[card]?;
    let (hidden, moves) = (strategy.at(visit.node).hidden[card], strategy.rules.moves().len());
    let position = || Position { hidden: Some(Card(card)), ..visit.position.clone() };
    let [shares, gains, right] =
        [hidden.shares.map(real), hidden.gains.map(real), visit.gains.map(|gains| gains[card])];
    compare(strategy.rules, &position, moves, [&shares, &gains, &right], true)
}

/// Its first faulty hand, if any.
fn check_bank(strategy: &Strategy, visit: &Visit) -> Option<Mismatch> {
    let node = strategy.at(visit.node);
    let (belief, stands, advised) = (node.belief(), node.stands(), strategy.banks_chances(node));
    // Where our player stands, the bank must believe what follows from his strategy.
    let all: f64 = visit.standing.iter().sum();
    let is_believed = (0..KINDS).all(|card| {
        (belief[card] > 0.0) == visit.totals[card].is_some()
            && (belief[card] * all - visit.standing[card]).abs() <= ROUNDING * all
    });
    visit.bank.iter().enumerate().skip(1).find_map(|(number, hand)| {
        let BankHand { total, chances, by_standing: stand, by_drawing: hit, .. } = hand.as_ref()?;
        let weights = by_card(|card| belief[card] * chances[card]);
        let all = Some(weights.iter().sum::<f64>()).filter(|&all| all > 0.0 || !is_believed)?;
        let right = [stand, hit].map(|wins: &ByCard| 2.0 * dot(&weights, wins) / all - 1.0);
        let is_sure =
            |wins: f64| (0..KINDS).all(|card| chances[card] == 0.0 || stand[card] == wins);
        let is_sound = is_believed
            && !(is_sure(0.0) && stands[number] > 0.0 || is_sure(1.0) && stands[number] < 1.0);
        let position = || Position {
            bank: hands(strategy.rules)[number].cards.listed(),
            ..visit.position.clone()
        };
        let (shares, gains) =
            ([stands[number], 1.0 - stands[number]], advised[number].map(|wins| 2.0 * wins - 1.0));
        let moves = if *total == LIMIT { 1 } else { 2 };
        compare(strategy.rules, &position, moves, [&shares, &gains, &right], is_sound)
    })
}
