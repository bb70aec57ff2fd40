//! Turns solved states into the nodes of a strategy, from the first card down.
//!
//! The player's moves at a node follow from the weights with which he comes there. The bank's
//! follow from *limits*: the gains that the node before has counted on it to hold each card to.

use std::collections::HashMap;

use super::mix::{Mix, blend, hold_to};
use super::solve::{Solver, State, best_of, scaled, times};
use crate::siete::cards::{ByCard, KINDS, by_card, dot, hands};
use crate::siete::strategy::{Node, stored};

/// A plan keeps to a limit that it passes by no more than this.
const SLACK: f64 = 1e-11;
/// With a larger difference between its two chances of winning, the bank does not mix its moves.
const INDIFFERENT: f64 = 2e-5;

pub struct Nodes {
    pub solver: Solver,
    pub nodes: Vec<Node>,
    numbers: HashMap<Node, u16>,
    made: HashMap<(usize, [[u64; KINDS]; 2]), Made>,
    /// By the number of a hand: what our player is sure of once a swap has shown it.
    pub sure_after_swap: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Made {
    pub node: u16,
    /// Of the best player against our bank, with each hidden card.
    pub gains: ByCard,
    /// Of our player against the best bank, for weights whose sum is 1.
    pub sure: f64,
}

impl Nodes {
    pub fn new(solver: Solver) -> Self {
        let (sure_after_swap, (nodes, numbers, made)) =
            (solver.showing.clone(), Default::default());
        Self { solver, nodes, numbers, made, sure_after_swap }
    }

    pub fn make(&mut self, number: usize, weights: &ByCard, limits: &ByCard) -> Made {
        let weights = scaled(weights);
        let key = (number, [weights, *limits].map(|all| all.map(f64::to_bits)));
        if let Some(&made) = self.made.get(&key) {
            return made;
        }
        let is_reached = weights != [0.0; KINDS];
        let shares = if is_reached {
            self.solver.solve(number, &weights).shares
        } else {
            Default::default()
        };
        let [standing, hitting, swapping] = shares.map(|shares| times(&weights, &shares));

        let state = &mut self.solver.states[number];
        let (belief, stands) = bank(state, &standing, limits);
        let mut node = Node::default();
        node.set_stands(&stands);
        node.open = state.open as u16;
        let mut gains = [state.showdown.gains(&stands), state.ended, [0.0; KINDS]];
        gains[2] = state.plans.get(2).map_or(gains[2], |(_, plans)| plans[0]);
        let hand = &hands(self.solver.rules)[state.open];
        let sure_after_swap =
            by_card(|card| hand.with(card).map_or(0.0, |held| self.sure_after_swap[held]));
        let mut sure = dot(&standing, &state.showdown.gains(&state.showdown.best_reply(&standing)))
            + dot(&hitting, &state.ended)
            + dot(&swapping, &sure_after_swap);

        let (plans, cards) = (&state.plans[1].1, state.cards.clone());
        let mix = one_plan(limits, &cards, plans)
            .map_or_else(|| hold_to(limits, &cards, plans).bank, only);
        let limits_after = |at: usize| blend(&mix, state.after_draws.iter().map(|after| after[at]));
        let draws = Vec::from_iter(
            state.draws.iter().enumerate().map(|(at, &draw)| (draw, limits_after(at))),
        );
        for ((card, chances, next), limits) in draws {
            let made = self.make(next, &times(&hitting, &chances), &limits);
            gains[1] = by_card(|hidden| gains[1][hidden] + chances[hidden] * made.gains[hidden]);
            (node.next[card], sure) = (made.node, sure + dot(&hitting, &chances) * made.sure);
        }

        let moves = self.solver.rules.moves().len();
        let best = best_of(gains.into_iter().take(moves));
        for card in cards {
            let hidden = &mut node.hidden[card];
            (hidden.gains, hidden.belief) =
                (gains.map(|gains| stored(gains[card])), stored(belief[card]));
            hidden.shares = shares.map(|shares| stored(shares[card]));
            // With a card that he never has here, he makes the best of it.
            if hidden.shares == [0; 3] {
                hidden.shares[(0..moves).find(|&at| gains[at][card] == best[card]).unwrap_or(0)] =
                    stored(1.0);
            }
        }
        let node = *self.numbers.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len() as u16 - 1
        });
        *self.made.entry(key).or_insert(Made { node, gains: best, sure })
    }
}

/// A plan that keeps to the limits with no mixing.
fn one_plan(limits: &ByCard, cards: &[usize], plans: &[ByCard]) -> Option<usize> {
    plans.iter().position(|plan| cards.iter().all(|&card| plan[card] <= limits[card] + SLACK))
}

fn only(plan: usize) -> Vec<f64> {
    (0..=plan).map(|at| f64::from(at == plan)).collect()
}

/// What the bank believes, and its share of standing on each hand, which is a best reply to that.
/// Where our player never stands, it believes in the cards that standing would suit best.
fn bank(state: &mut State, standing: &ByCard, limits: &ByCard) -> (ByCard, Vec<f64>) {
    let mix = match one_plan(limits, &state.cards, &state.plans[0].1) {
        Some(plan) => Mix { player: state.beliefs[plan], bank: only(plan) },
        None => loop {
            let mix = hold_to(limits, &state.cards, &state.plans[0].1);
            if !state.answer_standing(&mix.player) {
                break mix;
            }
        },
    };
    let (belief, showdown) = (
        state.belief(if *standing == [0.0; KINDS] { &mix.player } else { standing }),
        &state.showdown,
    );
    let mut stands = showdown.best_reply(&belief);
    // How often the mix comes to each hand, and how often it stands there.
    let mut counts = vec![[0.0; 2]; stands.len()];
    for (share, belief) in mix.bank.iter().zip(&state.beliefs).filter(|&(&share, _)| share > 0.0) {
        let plan = showdown.best_reply(belief);
        for ((count, orders), stands) in counts.iter_mut().zip(showdown.orders(&plan)).zip(plan) {
            *count = [count[0] + share * orders, count[1] + share * orders * stands];
        }
    }
    showdown.weigh(&belief, |hand, [stand, hit]| {
        let [comes, stays] = counts[hand];
        if comes > 0.0 && (stand - hit).abs() < INDIFFERENT * showdown.weight(&belief, hand) {
            stands[hand] = stays / comes;
        }
        stands[hand]
    });
    (belief, stands)
}
