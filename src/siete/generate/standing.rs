//! Turns a mix of plans against a player who has stood into the bank's belief, and its share of
//! standing on each hand.

use super::mix::{Mix, hold_to, one_plan, only};
use super::solve::{STAND, State, is_new};
use crate::siete::cards::{ByCard, KINDS, by_card, dot};
use crate::siete::showdown::Showdown;

/// With a larger difference between its two chances of winning, the bank does not mix its moves.
const INDIFFERENT: f64 = 2e-5;
/// The weight of all cards that a perfect player never stands with, where it matters which is likelier.
const SLIP: f64 = 9e-7;
/// A gain may pass its limit by this much.
const EXCESS: f64 = 1e-6;
/// A player who stands less often than this does so by rounding alone.
const NEVER: f64 = 1e-8;

/// The shares are a best reply to the belief, and hold each card to its limit. Where our player never
/// stands, the bank believes in the cards that standing would suit best.
pub fn answer_standing(
    state: &mut State,
    standing: &ByCard,
    limits: &ByCard,
    is_full_deck: bool,
) -> Option<(ByCard, Vec<f64>)> {
    let mix = match one_plan(limits, &state.cards, &state.plans[STAND].1) {
        Some(plan) => Mix { player: state.beliefs[plan], bank: only(plan) },
        None => loop {
            let mix = hold_to(limits, &state.cards, &state.plans[STAND].1)?;
            if !state.answer_standing(&mix.player) {
                break mix;
            }
        },
    };
    let belief = state.belief(if *standing == [0.0; KINDS] { &mix.player } else { standing });
    let (showdown, mut stands) = (&state.showdown, state.showdown.best_reply(&belief));
    let plans = mix.bank.iter().zip(&state.beliefs).filter(|&(&share, _)| share > 0.0);
    let mixed = shares_in(showdown, plans.map(|(&share, it)| (share, showdown.best_reply(it))));
    // Where the belief leaves it a choice, it stands as often as the mix does.
    showdown.weigh(&belief, |hand, [stand, hit]| {
        if (stand - hit).abs() < INDIFFERENT * showdown.weight(&belief, hand) {
            stands[hand] = mixed[hand].unwrap_or(stands[hand]);
        }
        stands[hand]
    });
    let holds =
        |gains: ByCard| state.cards.iter().all(|&card| gains[card] <= limits[card] + EXCESS);
    if is_full_deck || holds(showdown.gains(&stands)) {
        return Some((belief, stands));
    }
    let belief =
        if standing.iter().sum::<f64>() < NEVER { state.belief(&mix.player) } else { belief };
    let stands =
        mixed.iter().zip(showdown.best_reply(&belief)).map(|(it, best)| it.unwrap_or(best));
    answer_surprises(state, &belief, stands.collect(), limits)
}

/// In a thin deck the bank can draw every card that it believed the hidden one to be. What it believes
/// then is the solution of another small game, over the other cards and those hands alone.
fn answer_surprises(
    state: &State,
    belief: &ByCard,
    stands: Vec<f64>,
    limits: &ByCard,
) -> Option<(ByCard, Vec<f64>)> {
    let (showdown, likely) = (&state.showdown, belief.map(|it| if it > SLIP { it } else { 0.0 }));
    let others = Vec::from_iter(state.cards.iter().copied().filter(|&card| likely[card] == 0.0));
    if others.is_empty() {
        return Some((*belief, stands));
    }
    let reply = |doubt: &ByCard| {
        let best = showdown.best_reply(&state.belief(doubt)).into_iter().enumerate();
        let is_surprise = |hand| showdown.weight(&likely, hand) == f64::MIN_POSITIVE;
        Vec::from_iter(best.map(|(hand, best)| if is_surprise(hand) { best } else { stands[hand] }))
    };
    let mut plans = vec![reply(&by_card(|card| f64::from(others.contains(&card))))];
    let mut gains = vec![showdown.gains(&plans[0])];
    loop {
        let Mix { player: doubt, bank } = hold_to(limits, &others, &gains)?;
        let plan = reply(&doubt);
        if !is_new(&showdown.gains(&plan), &doubt, &gains) {
            let mixed = shares_in(showdown, bank.into_iter().zip(plans)).into_iter().zip(plan);
            let slip = SLIP / dot(&doubt, &[1.0; KINDS]);
            let belief = state.belief(&by_card(|card| likely[card] + slip * doubt[card]));
            return Some((belief, mixed.map(|(share, best)| share.unwrap_or(best)).collect()));
        }
        gains.push(showdown.gains(&plan));
        plans.push(plan);
    }
}

/// How often a mix of plans stands on each hand that it comes to.
fn shares_in(showdown: &Showdown, mix: impl Iterator<Item = (f64, Vec<f64>)>) -> Vec<Option<f64>> {
    let mut counts = Vec::new();
    for (share, plan) in mix {
        counts.resize(plan.len(), [0.0; 2]);
        for ((count, orders), stands) in counts.iter_mut().zip(showdown.orders(&plan)).zip(plan) {
            *count = [count[0] + share * orders, count[1] + share * orders * stands];
        }
    }
    counts.into_iter().map(|[comes, stays]| (comes > 0.0).then(|| stays / comes)).collect()
}
