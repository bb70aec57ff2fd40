//! Finds the player's best play by cutting planes.
//!
//! What he can gain after certain open cards depends only on how likely each hidden card is there,
//! and each plan of the bank bounds that from above. So he chooses against the plans found so far,
//! the bank finds its best reply to that choice, and this repeats until no reply is new. The plans
//! serve every order of the open cards.

use std::collections::{HashMap, HashSet};

use super::mix::{Mix, Problem};
use crate::points::values::LIMIT;
use crate::siete::cards::{ByCard, Hand, KINDS, by_card, dot, hands, times};
use crate::siete::rules::Rules;
use crate::siete::showdown::{Showdown, gain_of_shown};

/// The places of the player's moves in every list of them.
pub const STAND: usize = 0;
pub const HIT: usize = 1;
pub const SWAP: usize = 2;
/// A plan is new if it does better than the known ones by this much.
const NEW: f64 = 1e-11;

/// Certain open cards in any order, with the hidden cards that are possible.
pub struct State {
    pub open: usize,
    pub cards: Vec<usize>,
    pub showdown: Showdown,
    /// For each card that leaves the player a choice: its chance by his hidden one, and the state.
    pub draws: Vec<(usize, ByCard, usize)>,
    /// The part of the gain of a hit that comes from a bust or a 7½.
    pub ended: ByCard,
    /// The bank's plans against standing, against hitting and against any swap.
    pub plans: Vec<(f64, Vec<ByCard>)>,
    /// For each plan against standing, the belief to which it is the best reply.
    pub beliefs: Vec<ByCard>,
    problem: Problem,
    answered: HashSet<[u64; KINDS]>,
    /// For each plan against hitting, the gains after each of the draws.
    pub after_draws: Vec<Vec<ByCard>>,
}

#[derive(Clone, Copy)]
pub struct Solution {
    /// Of standing, hitting and swapping.
    pub shares: [ByCard; 3],
    /// Of each of them, against the bank's best mix.
    pub gains_of_moves: [ByCard; 3],
}

impl Solution {
    /// What the bank holds each hidden card to.
    pub fn gains(&self) -> ByCard {
        best_of(self.gains_of_moves.into_iter())
    }
}

/// How rounding is kept in check.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// After so many a problem starts afresh, without the rounding and the plans that it has gathered.
    pub pivots: usize,
    /// A smaller share is taken for 0, since the limits after it may be far from the best.
    pub least_share: f64,
}

pub struct Solver {
    pub rules: Rules,
    pub attempt: Attempt,
    pub states: Vec<State>,
    numbers: HashMap<(usize, Vec<usize>), usize>,
    solved: HashMap<(usize, [u64; KINDS]), Solution>,
    /// By the number of a hand: the gain of showing it at 7½, or else by a swap once that is solved.
    pub showing: Vec<f64>,
}

/// Scaled to a sum of 1, and rounded to 40 bits so that different orders of the cards give the same.
pub fn scaled(weights: &ByCard) -> ByCard {
    let sum = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.map(|weight| f64::from_bits(((weight / sum).to_bits() + (1 << 12)) >> 13 << 13))
}

/// Whether a plan does better against these weights than all known ones.
pub fn is_new(plan: &ByCard, weights: &ByCard, known: &[ByCard]) -> bool {
    let weights = scaled(weights);
    known.iter().all(|other| dot(plan, &weights) < dot(other, &weights) - NEW)
}

impl State {
    /// Adds the best reply to a player who stands with these weights, if it is new.
    pub fn answer_standing(&mut self, weights: &ByCard) -> bool {
        if *weights == [0.0; KINDS] || !self.answered.insert(scaled(weights).map(f64::to_bits)) {
            return false;
        }
        // The bank never rules out a possible card, so that it plays soundly whatever it draws.
        let belief = by_card(|card| weights[card] + 1e-30 * f64::from(self.cards.contains(&card)));
        let plan = self.showdown.gains(&self.showdown.best_reply(&belief));
        let is_new = is_new(&plan, weights, &self.plans[STAND].1);
        if is_new {
            self.plans[STAND].1.push(plan);
            self.beliefs.push(belief);
        }
        is_new
    }
}

impl Solver {
    pub fn new(rules: Rules, attempt: Attempt) -> Self {
        let is_shown = |hand: &Hand| hand.total == LIMIT && hand.cards.can_be_dealt(rules);
        let gain = |hand| if is_shown(hand) { gain_of_shown(rules, hand.cards) } else { 0.0 };
        let showing = hands(rules).iter().map(gain).collect();
        Self {
            rules,
            attempt,
            states: Vec::new(),
            numbers: HashMap::new(),
            solved: HashMap::new(),
            showing,
        }
    }

    /// For a card drawn to a hand: the chance of each that leaves a choice, and the gain from the rest.
    pub fn draw(&self, hand: usize) -> (ByCard, f64) {
        let hands = hands(self.rules);
        let (mut chances, mut ended) = (hands[hand].cards.rest(self.rules).chances(), 0.0);
        for (card, chance) in chances.iter_mut().enumerate() {
            match hands[hand].with(card) {
                Some(next) if hands[next].total < LIMIT => {}
                next => {
                    ended += std::mem::take(chance) * next.map_or(-1.0, |next| self.showing[next])
                }
            }
        }
        (chances, ended)
    }

    /// The number of the state in which the hidden cards are those with a chance, if any has one.
    /// Every swap from it must have been solved.
    pub fn state(&mut self, open: usize, chances: &ByCard) -> Option<usize> {
        let cards = Vec::from_iter((0..KINDS).filter(|&card| chances[card] > 0.0));
        if let Some(&known) = self.numbers.get(&(open, cards.clone())) {
            return Some(known);
        }
        let hand = &hands(self.rules)[open];
        let held = |card| hand.with(card).filter(|_| cards.contains(&card));
        held(*cards.first()?)?;
        let drawn: [_; KINDS] =
            std::array::from_fn(|card| held(card).map(|held| self.draw(held)).unwrap_or_default());
        let swapped = by_card(|card| held(card).map_or(0.0, |held| self.showing[held]));
        let draws = hand.next.iter().filter_map(|&(card, next)| {
            let chances = by_card(|hidden| drawn[hidden].0[card]);
            Some((card, chances, self.state(next, &chances)?))
        });
        let mut plans = vec![(1.0, Vec::new()), (1.0, Vec::new()), (1.0, vec![swapped])];
        let (draws, ended) = (draws.collect(), drawn.map(|(_, ended)| ended));
        plans.truncate(self.rules.moves().len());
        let (showdown, number) = (Showdown::new(self.rules, hand.cards), self.states.len());
        self.numbers.insert((open, cards.clone()), number);
        let (beliefs, answered, after_draws) = Default::default();
        self.states.push(State {
            open,
            problem: Problem::new(&cards, 0),
            cards,
            showdown,
            draws,
            ended,
            plans,
            beliefs,
            answered,
            after_draws,
        });
        self.states[number].answer_standing(chances);
        self.answer_hitting(number, &[0.0; KINDS]);
        Some(number)
    }

    pub fn solve(&mut self, state: usize, weights: &ByCard) -> Option<Solution> {
        loop {
            if let (solution, true) = self.improve(state, weights)? {
                return Some(solution);
            }
        }
    }

    /// One pass down the player's present choices and back, and whether it found them final. To solve
    /// each later state for every choice that is tried before it would take exponential time.
    pub fn improve(&mut self, state: usize, weights: &ByCard) -> Option<(Solution, bool)> {
        let weights = scaled(weights);
        let key = (state, weights.map(f64::to_bits));
        if let Some(&known) = self.solved.get(&key) {
            return Some((known, true));
        }
        let mut mixes = self.choose(state, &weights)?;
        let standing = times(&weights, &mixes[STAND].player);
        let has_new = self.states[state].answer_standing(&standing);
        if has_new {
            mixes = self.choose(state, &weights)?;
        }
        let (plans, hitting) = (self.states[state].after_draws.len(), &mixes[HIT].player);
        let mut is_final = self.answer_hitting(state, &times(&weights, hitting))? && !has_new;
        if self.states[state].after_draws.len() > plans {
            (mixes, is_final) = (self.choose(state, &weights)?, false);
        }
        let solution = solution(&mixes, &self.states[state]);
        self.solved.extend(is_final.then_some((key, solution)));
        Some((solution, is_final))
    }

    fn choose(&mut self, state: usize, weights: &ByCard) -> Option<Vec<Mix>> {
        let State { problem, plans, .. } = &mut self.states[state];
        problem.choose(weights, plans, self.attempt.pivots)
    }

    /// Adds a plan against a player who hits with these weights if it is new, and says whether it
    /// is the best there is.
    fn answer_hitting(&mut self, state: usize, weights: &ByCard) -> Option<bool> {
        let (mut plan, mut after, mut is_best) = (self.states[state].ended, Vec::new(), true);
        for (_, chances, next) in self.states[state].draws.clone() {
            // Where he never comes, any plan will do.
            let (gains, is_final) = match times(weights, &chances) {
                weights if weights == [0.0; KINDS] => (self.states[next].first_gains(), true),
                weights => self.improve(next, &weights).map(|(it, done)| (it.gains(), done))?,
            };
            plan = by_card(|card| plan[card] + chances[card] * gains[card]);
            after.push(gains);
            is_best &= is_final;
        }
        let state = &mut self.states[state];
        if is_new(&plan, weights, &state.plans[HIT].1) {
            state.plans[HIT].1.push(plan);
            state.after_draws.push(after);
        }
        Some(is_best)
    }
}

impl State {
    fn first_gains(&self) -> ByCard {
        best_of(self.plans.iter().map(|(_, plans)| plans[0]))
    }
}

pub fn best_of(moves: impl Iterator<Item = ByCard>) -> ByCard {
    moves.fold([f64::MIN; KINDS], |best, gains| by_card(|card| best[card].max(gains[card])))
}

fn solution(mixes: &[Mix], state: &State) -> Solution {
    let gains = |at: usize| Some(mixes.get(at)?.blend(|plan| state.plans[at].1[plan]));
    Solution {
        shares: [STAND, HIT, SWAP].map(|at| mixes.get(at).map_or([0.0; KINDS], |mix| mix.player)),
        gains_of_moves: [STAND, HIT, SWAP].map(|at| gains(at).unwrap_or([f64::MIN; KINDS])),
    }
}
