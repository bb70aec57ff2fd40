//! Turns solved states into the nodes of a strategy, from the first card down.
//!
//! The player's moves at a node follow from the weights with which he comes there. The bank's
//! follow from *limits*: the gains that the node before has counted on it to hold each card to.

use std::collections::HashMap;

use super::mix::hold_to;
use super::solve::{HIT, STAND, SWAP, Solver, best_of, scaled};
use super::standing::answer_standing;
use crate::siete::cards::{ByCard, KINDS, by_card, dot, hands, times};
use crate::siete::strategy::{Hidden, MOST_LOSS, Node, ROUNDING, real, stored, stored_belief};

/// How likely the player is to come somewhere with each hidden card.
#[derive(Clone, Copy)]
pub struct Weights {
    /// By the solution, for which the limits were found.
    pub exact: ByCard,
    /// By the shares that the table has, from which the bank's beliefs must follow.
    pub stored: ByCard,
}

impl Weights {
    pub fn new(chances: ByCard) -> Self {
        Self { exact: chances, stored: chances }
    }

    /// After one of the moves among which he has these shares, with its share as the table has it.
    pub fn after(self, shares: &[ByCard], at: usize, least: f64) -> (ByCard, Self) {
        let kept = |share: f64| if share < least { 0.0 } else { share };
        let all = |card: usize| shares.iter().map(|it| kept(it[card])).sum::<f64>();
        let own = by_card(|card| real(stored(kept(shares[at][card]) / all(card).max(least))));
        (own, Self { exact: times(&self.exact, &shares[at]), stored: times(&self.stored, &own) })
    }

    fn map(self, change: impl Fn(&ByCard) -> ByCard) -> Self {
        Self { exact: change(&self.exact), stored: change(&self.stored) }
    }
}

/// A state, with the bits of its weights and limits.
type Setting = (usize, [[u64; KINDS]; 3]);

pub struct Nodes {
    pub solver: Solver,
    pub nodes: Vec<Node>,
    numbers: HashMap<Node, u16>,
    made: HashMap<Setting, (u16, Worth)>,
    /// By the number of a hand that a swap has shown: what our player gains, and what he is sure of.
    pub after_swap: Vec<[f64; 2]>,
}

/// What the player gains at a node, or by one move there.
#[derive(Clone, Copy)]
pub struct Worth {
    /// Of the best player against our bank, with each hidden card.
    pub gains: ByCard,
    /// Of our player against our bank.
    pub kept: ByCard,
    /// Of our player against the best bank, over all hidden cards. At a node their weights add up to 1.
    pub sure: f64,
}

impl Nodes {
    pub fn new(solver: Solver) -> Self {
        let (nodes, numbers, made) = Default::default();
        let after_swap = solver.showing.iter().map(|&gain| [gain; 2]).collect();
        Self { solver, nodes, numbers, made, after_swap }
    }

    /// Makes the node of a state and all that follow it, and gives its number. `None` if rounding
    /// has made any advice there unsound.
    pub fn make(
        &mut self,
        state: usize,
        weights: Weights,
        limits: &ByCard,
    ) -> Option<(u16, Worth)> {
        let weights = if weights.stored == [0.0; KINDS] {
            Weights::new(weights.stored)
        } else {
            weights.map(scaled)
        };
        let key =
            (state, [weights.exact, weights.stored, *limits].map(|all| all.map(f64::to_bits)));
        if let Some(&made) = self.made.get(&key) {
            return Some(made);
        }
        let (shares, mut node) = (self.shares(state, &weights.exact)?, Node::default());
        let after = [STAND, HIT, SWAP]
            .map(|at| weights.after(&shares, at, self.solver.attempt.least_share));
        let [standing, hitting, swapping] = after.map(|(_, weights)| weights);
        let (belief, stand) = self.stand(state, &standing.stored, limits, &mut node)?;
        let hit = self.hit(state, hitting, limits, &mut node)?;
        let moves = [stand, hit, self.swap(state, &swapping.stored)];

        let (own, open) = (&self.solver.states[state], &moves[..self.solver.rules.moves().len()]);
        let gains = best_of(open.iter().map(|it| it.gains));
        for &card in &own.cards {
            let mut shares = after.map(|(shares, _)| stored(shares[card]));
            // With a card that he never has here, he makes the best of it.
            if weights.stored[card] == 0.0 {
                shares = [0; 3];
                shares[open.iter().position(|it| it.gains[card] == gains[card])?] = stored(1.0);
            }
            let gains = moves.map(|it| stored(it.kept[card]));
            node.hidden[card] = Hidden { shares, gains, belief: stored_belief(belief[card]) };
            let advised = (0..open.len()).rev().max_by_key(|&at| shares[at])?;
            let loss = best_of(open.iter().map(|it| it.kept))[card] - open[advised].kept[card];
            ((loss + ROUNDING) * f64::from(self.solver.rules.max_bet()) < MOST_LOSS)
                .then_some(())?;
        }
        node.open = own.open as u16;
        let kept = node.hidden.map(|hidden| hidden.gain());
        let worth = Worth { gains, kept, sure: open.iter().map(|it| it.sure).sum() };
        let made = (self.number(node)?, worth);
        Some(*self.made.entry(key).or_insert(made))
    }

    /// The player's shares of standing, hitting and swapping, with each card that has a weight.
    fn shares(&mut self, state: usize, weights: &ByCard) -> Option<[ByCard; 3]> {
        if *weights == [0.0; KINDS] {
            return Some(Default::default());
        }
        let solution = self.solver.solve(state, weights)?;
        let mut shares = solution.shares;
        for card in (0..KINDS).filter(|&card| weights[card] > 0.0) {
            // The solution overlooks a card whose weight is lost in its rounding.
            if shares.iter().all(|shares| shares[card] == 0.0) {
                let is_best = |it: &ByCard| it[card] == solution.gains()[card];
                shares[solution.gains_of_moves.iter().position(is_best)?][card] = 1.0;
            }
        }
        Some(shares)
    }

    /// Gives the node the bank's answer to standing. The list is its belief.
    fn stand(
        &mut self,
        state: usize,
        weights: &ByCard,
        limits: &ByCard,
        node: &mut Node,
    ) -> Option<(ByCard, Worth)> {
        let own = &mut self.solver.states[state];
        let (belief, stands) = answer_standing(own, weights, limits, self.solver.rules.max_bet())?;
        node.set_stands(&stands);
        let sure = match *weights == [0.0; KINDS] {
            true => 0.0,
            false => dot(weights, &own.showdown.gains(&own.showdown.best_reply(weights))),
        };
        let gains = own.showdown.gains(&stands);
        Some((belief, Worth { gains, kept: gains, sure }))
    }

    /// Gives it the nodes after a hit. The bank's answer is a mix of plans, which sets their limits.
    fn hit(
        &mut self,
        state: usize,
        weights: Weights,
        limits: &ByCard,
        node: &mut Node,
    ) -> Option<Worth> {
        let own = &self.solver.states[state];
        let mix = hold_to(limits, &own.cards, &own.plans[HIT].1)?;
        let mut worth =
            Worth { gains: own.ended, kept: own.ended, sure: dot(&weights.stored, &own.ended) };
        for (at, (card, chances, next)) in own.draws.clone().into_iter().enumerate() {
            let limits = mix.blend(|plan| self.solver.states[state].after_draws[plan][at]);
            let after;
            (node.next[card], after) =
                self.make(next, weights.map(|it| times(it, &chances)), &limits)?;
            worth.gains = by_card(|it| worth.gains[it] + chances[it] * after.gains[it]);
            worth.kept = by_card(|it| worth.kept[it] + chances[it] * after.kept[it]);
            worth.sure += dot(&weights.stored, &chances) * after.sure;
        }
        Some(worth)
    }

    /// Every swap has been solved already.
    fn swap(&self, state: usize, weights: &ByCard) -> Worth {
        let own = &self.solver.states[state];
        let hand = &hands(self.solver.rules)[own.open];
        let held = |card| hand.with(card).filter(|_| self.solver.rules.swap());
        let [kept, sure] =
            [0, 1].map(|at| by_card(|card| held(card).map_or(0.0, |it| self.after_swap[it][at])));
        let gains = own.plans.get(SWAP).map_or([0.0; KINDS], |(_, plans)| plans[0]);
        Worth { gains, kept, sure: dot(weights, &sure) }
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
