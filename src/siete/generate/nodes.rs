//! Turns solved states into the nodes of a strategy, from the first card down.
//!
//! The player's moves at a node follow from the weights with which he comes there. The bank's
//! follow from *limits*: the gains that the node before has counted on it to hold each card to.

use std::collections::HashMap;

use super::mix::{Mix, blend, hold_to};
use super::solve::{HIT, STAND, SWAP, Solver, State, best_of, scaled};
use crate::siete::cards::{ByCard, KINDS, by_card, dot, hands, times};
use crate::siete::strategy::{Hidden, Node, stored};

/// A plan keeps to a limit that it passes by no more than this.
const SLACK: f64 = 1e-11;
/// With a larger difference between its two chances of winning, the bank does not mix its moves.
const INDIFFERENT: f64 = 2e-5;

pub struct Nodes {
    pub solver: Solver,
    pub nodes: Vec<Node>,
    numbers: HashMap<Node, u16>,
    /// By state, weights and limits.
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

    /// The node of a state, and all that follow it.
    pub fn make(&mut self, state: usize, weights: &ByCard, limits: &ByCard) -> Option<Made> {
        let weights = scaled(weights);
        let key = (state, [weights, *limits].map(|all| all.map(f64::to_bits)));
        if let Some(&made) = self.made.get(&key) {
            return Some(made);
        }
        let is_reached = weights != [0.0; KINDS];
        let shares = if is_reached {
            self.solver.solve(state, &weights)?.shares
        } else {
            Default::default()
        };
        let [standing, hitting, swapping] = shares.map(|shares| times(&weights, &shares));

        // The bank's answer to standing, and what standing, swapping and the cards that end a hit give.
        let (mut node, own) = (Node::default(), &mut self.solver.states[state]);
        let (belief, stands) = answer_standing(own, &standing, limits)?;
        node.set_stands(&stands);
        node.open = own.open as u16;
        let swapped = own.plans.get(SWAP).map_or([0.0; KINDS], |(_, plans)| plans[0]);
        let mut gains = [own.showdown.gains(&stands), own.ended, swapped];
        let hand = &hands(self.solver.rules)[own.open];
        let after_swap = by_card(|card| hand.with(card).map_or(0.0, |it| self.sure_after_swap[it]));
        let mut sure = dot(&standing, &own.showdown.gains(&own.showdown.best_reply(&standing)))
            + dot(&hitting, &own.ended)
            + dot(&swapping, &after_swap);

        // Its answer to hitting is a mix of plans, and that sets the limits after each card.
        let (plans, cards) = (&own.plans[HIT].1, own.cards.clone());
        let mix = match one_plan(limits, &cards, plans) {
            Some(plan) => only(plan),
            None => hold_to(limits, &cards, plans)?.bank,
        };
        let limits_after = |at: usize| blend(&mix, own.after_draws.iter().map(|after| after[at]));
        let limits_after = Vec::from_iter((0..own.draws.len()).map(limits_after));
        for ((card, chances, next), limits) in own.draws.clone().into_iter().zip(limits_after) {
            let made = self.make(next, &times(&hitting, &chances), &limits)?;
            node.next[card] = made.node;
            gains[HIT] =
                by_card(|hidden| gains[HIT][hidden] + chances[hidden] * made.gains[hidden]);
            sure += dot(&hitting, &chances) * made.sure;
        }

        let moves = &gains[..self.solver.rules.moves().len()];
        let best = best_of(moves.iter().copied());
        for card in cards {
            let mut shares = shares.map(|shares| stored(shares[card]));
            // With a card that he never has here, he makes the best of it.
            if shares == [0; 3] {
                shares[moves.iter().position(|gains| gains[card] == best[card])?] = stored(1.0);
            }
            let gains = gains.map(|gains| stored(gains[card]));
            node.hidden[card] = Hidden { shares, gains, belief: stored(belief[card]) };
        }
        let node = self.number(node)?;
        Some(*self.made.entry(key).or_insert(Made { node, gains: best, sure }))
    }

    /// Equal nodes share one.
    fn number(&mut self, node: Node) -> Option<u16> {
        let next = self.nodes.len().try_into().ok()?;
        Some(*self.numbers.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            next
        }))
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
fn answer_standing(
    state: &mut State,
    standing: &ByCard,
    limits: &ByCard,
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
    // How often the mix comes to each hand, and how often it stands there.
    let mut counts = vec![[0.0; 2]; stands.len()];
    for (share, belief) in mix.bank.iter().zip(&state.beliefs).filter(|&(&share, _)| share > 0.0) {
        let plan = showdown.best_reply(belief);
        for ((count, orders), stands) in counts.iter_mut().zip(showdown.orders(&plan)).zip(plan) {
            *count = [count[0] + share * orders, count[1] + share * orders * stands];
        }
    }
    // Where the belief leaves it a choice, it stands as often as the mix does.
    showdown.weigh(&belief, |hand, [stand, hit]| {
        let [comes, stays] = counts[hand];
        if comes > 0.0 && (stand - hit).abs() < INDIFFERENT * showdown.weight(&belief, hand) {
            stands[hand] = stays / comes;
        }
        stands[hand]
    });
    Some((belief, stands))
}
