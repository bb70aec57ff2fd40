//! Turns solved states into the nodes of a strategy, from the first card down.
//!
//! The player's moves at a node follow from the weights with which he comes there. The bank's
//! follow from *limits*: the gains that the node before has counted on it to hold each card to.

use std::collections::HashMap;

use super::mix::{blend, hold_to, one_plan, only};
use super::solve::{HIT, SWAP, Solver, best_of, scaled};
use super::standing::answer_standing;
use crate::siete::cards::{ByCard, KINDS, by_card, dot, hands, times};
use crate::siete::strategy::{Hidden, Node, stored};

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
        let is_full_deck = self.solver.rules.seen().is_empty();
        let (mut node, own) = (Node::default(), &mut self.solver.states[state]);
        let (belief, stands) = answer_standing(own, &standing, limits, is_full_deck)?;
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
