//! Turns a mix of plans against a player who has stood into the bank's belief, and its share of
//! standing on each hand.
//!
//! The bank can draw every card that it believed the hidden one to be. It must then believe in
//! others, and in such a way that no player gains by standing with them. So a belief has levels, each
//! far less likely than the one before. Each is the solution of a small game of its own, over the
//! cards that are not yet believed in and the hands that *surprise* the bank so far.

use super::mix::{Mix, hold_to, keeps_to};
use super::solve::{STAND, State, is_new, scaled};
use crate::siete::cards::{ByCard, KINDS, by_card};
use crate::siete::showdown::Showdown;
use crate::siete::strategy::{MOST_LOSS, real_belief, stored_belief};

/// A level of a belief weighs this much of the one before.
const NEXT_LEVEL: f64 = 1e-20;
/// A card with a smaller part of a level is there by rounding alone, and is left to the next.
const LEAST_PART: f64 = 2e-7;

/// The shares are a best reply to the belief, and hold each card to its limit. Where our player never
/// stands, the bank believes in the cards that standing would suit best.
pub fn answer_standing(
    state: &mut State,
    standing: &ByCard,
    limits: &ByCard,
    max_bet: u8,
) -> Option<(ByCard, Vec<f64>)> {
    let mix = loop {
        let mix = hold_to(limits, &state.cards, &state.plans[STAND].1)?;
        if !state.answer_standing(&mix.player) {
            break mix;
        }
    };
    let (State { showdown, cards, beliefs, .. }, mut weight) = (&*state, 1.0);
    let mut mixed = shares_in(showdown, &mix, |plan| showdown.best_reply(&beliefs[plan]));
    let mut belief =
        level(if *standing == [0.0; KINDS] { answered(&mix, beliefs) } else { standing });
    loop {
        weight *= NEXT_LEVEL;
        let others = Vec::from_iter(cards.iter().copied().filter(|&card| belief[card] == 0.0));
        let whole = by_card(|card| if others.contains(&card) { weight } else { belief[card] });
        let whole = whole.map(|it| real_belief(stored_belief(it)));
        let stands = best_reply_like(showdown, &whole, &mixed, max_bet);
        if keeps_to(limits, &others, &showdown.gains(&stands)) {
            return Some((whole, stands));
        }
        let doubt = answer_surprises(showdown, &belief, (&others, limits), &stands, &mut mixed)?;
        belief = by_card(|card| belief[card] + weight * doubt[card]);
    }
}

/// The belief to which a mix is the best reply, given that of each plan.
fn answered<'a>(mix: &'a Mix, beliefs: &'a [ByCard]) -> &'a ByCard {
    if mix.player == [0.0; KINDS] { &beliefs[mix.bank[0].0] } else { &mix.player }
}

fn level(weights: &ByCard) -> ByCard {
    scaled(weights).map(|part| if part < LEAST_PART { 0.0 } else { part })
}

/// Where the belief leaves it a choice, the bank stands as often as the mix does.
fn best_reply_like(
    showdown: &Showdown,
    belief: &ByCard,
    mixed: &[Option<f64>],
    max_bet: u8,
) -> Vec<f64> {
    // A chance of winning is worth two bets, and rounding may add to the loss.
    let indifferent = MOST_LOSS / 5.0 / f64::from(max_bet);
    let mut stands = showdown.best_reply(belief);
    showdown.weigh(belief, |hand, [stand, hit]| {
        if (stand - hit).abs() < indifferent * showdown.weight(belief, hand) {
            stands[hand] = mixed[hand].unwrap_or(stands[hand]);
        }
        stands[hand]
    });
    stands
}

/// The next level of a belief, which holds the `others` to their limits. Its mix goes into `mixed`.
fn answer_surprises(
    showdown: &Showdown,
    belief: &ByCard,
    (others, limits): (&[usize], &ByCard),
    stands: &[f64],
    mixed: &mut [Option<f64>],
) -> Option<ByCard> {
    let is_surprise = |&hand: &usize| showdown.weight(belief, hand) == f64::MIN_POSITIVE;
    let surprises = Vec::from_iter((0..stands.len()).filter(is_surprise));
    let evenly = by_card(|card| f64::from(others.contains(&card)));
    let reply = |doubt: &ByCard| {
        let best = showdown.best_reply(&by_card(|card| doubt[card] + NEXT_LEVEL * evenly[card]));
        let mut plan = stands.to_vec();
        surprises.iter().for_each(|&hand| plan[hand] = best[hand]);
        plan
    };
    let (mut doubts, mut gains) = (vec![evenly], vec![showdown.gains(&reply(&evenly))]);
    loop {
        let mix = hold_to(limits, others, &gains)?;
        let next = showdown.gains(&reply(&mix.player));
        if !is_new(&next, &mix.player, &gains) {
            let shares = shares_in(showdown, &mix, |plan| reply(&doubts[plan]));
            surprises.iter().for_each(|&hand| mixed[hand] = shares[hand]);
            return Some(level(answered(&mix, &doubts)));
        }
        gains.push(next);
        doubts.push(mix.player);
    }
}

/// How often a mix of plans stands on each hand that it comes to.
fn shares_in(showdown: &Showdown, mix: &Mix, plan: impl Fn(usize) -> Vec<f64>) -> Vec<Option<f64>> {
    let mut counts = Vec::new();
    for (plan, share) in mix.bank.iter().map(|&(number, share)| (plan(number), share)) {
        counts.resize(plan.len(), [0.0; 2]);
        for ((count, orders), stands) in counts.iter_mut().zip(showdown.orders(&plan)).zip(plan) {
            *count = [count[0] + share * orders, count[1] + share * orders * stands];
        }
    }
    counts.into_iter().map(|[comes, stays]| (comes > 0.0).then(|| stays / comes)).collect()
}
