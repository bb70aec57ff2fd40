//! The two small games that are solved at a node, against the plans of the bank found so far.
//!
//! A *plan* is a way for the bank to go on. It shows here only as the player's gain against it
//! with each hidden card.
//!
//! [`choose`] solves the bank's side of a choice among moves. Card `c` has the weight `w[c]`, move `m`
//! the stake `s[m]`, scaled so that the largest is 1, and plan `p` against it the gains `g[m,p,c]`. The
//! bank picks the share `x[m,p]` of each plan, to hold each card `b[c]` below a top `T`:
//!
//! ```text
//! maximise    Σ w[c] b[c]
//! such that   b[c] + Σ x[m,p] (s[m] g[m,p,c] − T) ≤ 0    for each move m and card c, summed over p
//!             Σ x[m,p] ≤ 1                               for each move m
//! ```
//!
//! `T` is above every gain, so the shares of a move add up to 1 at the optimum, and yet all zeros are
//! a feasible start. The price of row `m, c` is the weight with which the player makes move `m` with
//! card `c`.
//!
//! [`hold_to`] has one move and one `b`, and takes a limit for each card from its gains:
//!
//! ```text
//! maximise    b
//! such that   b + Σ x[p] (g[p,c] − limit[c] − T) ≤ 0     for each card c
//!             Σ x[p] ≤ 1
//! ```

use super::simplex::maximise;
use crate::siete::cards::{ByCard, KINDS, by_card};

/// `T`: more than any gain for a bet of 1, or any difference of two.
const ABOVE_ALL: f64 = 4.0;
/// A plan keeps to a limit that it passes by no more than this.
const SLACK: f64 = 1e-11;

/// The player's share of one move with each card, and the bank's share of each of its plans.
pub struct Mix {
    pub player: ByCard,
    pub bank: Vec<f64>,
}

/// Solves the choice among moves, each with its stake and its plans, for a player whose cards have
/// these weights.
pub fn choose(weights: &ByCard, moves: &[(f64, Vec<ByCard>)]) -> Option<Vec<Mix>> {
    let cards = Vec::from_iter((0..KINDS).filter(|&card| weights[card] > 0.0));
    let largest = moves.iter().map(|&(stake, _)| stake).fold(0.0, f64::max);
    // The bank's variables: how far below the top it holds each card, and the share of each plan.
    let mut objective = Vec::from_iter(cards.iter().map(|&card| weights[card]));
    objective.resize(cards.len() + moves.iter().map(|(_, plans)| plans.len()).sum::<usize>(), 0.0);
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for (stake, plans) in moves {
        let first = columns.last().map_or(cards.len(), |last: &std::ops::Range<usize>| last.end);
        columns.push(first..first + plans.len());
        let mut add_row = |one: usize, factor: &dyn Fn(&ByCard) -> f64| {
            let mut row = vec![0.0; objective.len() + 1];
            row[first..].iter_mut().zip(plans).for_each(|(place, plan)| *place = factor(plan));
            row[one] = 1.0;
            rows.push(row);
        };
        for (at, &card) in cards.iter().enumerate() {
            add_row(at, &|plan| stake / largest * plan[card] - ABOVE_ALL);
        }
        add_row(objective.len(), &|_| 1.0);
    }
    let optimum = maximise(&objective, rows)?;
    let prices = Vec::from_iter(optimum.prices.chunks(cards.len() + 1));
    let mixes = prices.iter().zip(columns).map(|(own, columns)| {
        let mut player = [0.0; KINDS];
        for (at, &card) in cards.iter().enumerate() {
            player[card] =
                own[at] / prices.iter().map(|all| all[at]).sum::<f64>().max(f64::MIN_POSITIVE);
        }
        Some(Mix { player, bank: normalised(&optimum.variables[columns])? })
    });
    mixes.collect()
}

/// The mix of plans that holds each of the `cards` furthest below its limit. The player's side is
/// the belief against which no plan does better.
pub fn hold_to(limits: &ByCard, cards: &[usize], plans: &[ByCard]) -> Option<Mix> {
    let row = |start: f64, factor: &dyn Fn(&ByCard) -> f64, limit: f64| {
        Vec::from_iter([start].into_iter().chain(plans.iter().map(factor)).chain([limit]))
    };
    let rows =
        cards.iter().map(|&card| row(1.0, &|plan| plan[card] - limits[card] - ABOVE_ALL, 0.0));
    let rows = rows.chain([row(0.0, &|_| 1.0, 1.0)]).collect();
    let optimum = maximise(&row(1.0, &|_| 0.0, 0.0)[..=plans.len()], rows)?;
    let price =
        |card| cards.iter().position(|&known| known == card).map_or(0.0, |at| optimum.prices[at]);
    Some(Mix { player: by_card(price), bank: normalised(&optimum.variables[1..])? })
}

/// A plan that keeps to the limits with no mixing.
pub fn one_plan(limits: &ByCard, cards: &[usize], plans: &[ByCard]) -> Option<usize> {
    plans.iter().position(|plan| cards.iter().all(|&card| plan[card] <= limits[card] + SLACK))
}

/// The shares of a mix that has just this plan.
pub fn only(plan: usize) -> Vec<f64> {
    (0..=plan).map(|at| f64::from(at == plan)).collect()
}

/// The gains against a mix of plans.
pub fn blend(shares: &[f64], plans: impl IntoIterator<Item = ByCard>) -> ByCard {
    let parts = shares.iter().zip(plans).filter(|&(&share, _)| share > 0.0);
    parts.fold([0.0; KINDS], |sum, (share, plan)| by_card(|card| sum[card] + share * plan[card]))
}

fn normalised(shares: &[f64]) -> Option<Vec<f64>> {
    let sum: f64 = shares.iter().sum();
    (sum > 0.0).then(|| shares.iter().map(|share| share / sum).collect())
}
