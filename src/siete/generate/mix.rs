//! The two small games that are solved at a node, against the plans of the bank found so far.
//!
//! A *plan* is a way for the bank to go on. It shows here only as the player's gain against it
//! with each hidden card.
//!
//! [`Problem::choose`] solves the bank's side of a choice among moves. Card `c` has the weight `w[c]`, move `m`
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

use super::simplex::{Simplex, TINY, least};
use crate::siete::cards::{ByCard, KINDS, by_card, dot, times};

/// `T`: more than any gain for a bet of 1, or any difference of two.
const ABOVE_ALL: f64 = 4.0;
/// A plan keeps to a limit that it passes by no more than this.
const SLACK: f64 = 1e-11;

/// The player's share of one move with each card, and the plans that the bank uses with their shares.
pub struct Mix {
    pub player: ByCard,
    pub bank: Vec<(usize, f64)>,
}

/// Either game. Of hundreds of plans a mix uses a few, so a plan joins only once it would do better.
pub struct Problem {
    /// Each move has a row for each card, and then the one of its shares.
    simplex: Simplex,
    cards: Vec<usize>,
    /// For each move: the plans that have joined, with their variables.
    joined: [Vec<(usize, usize)>; 3],
}

/// The mix of plans that holds each of the `cards` furthest below its limit. The player's side is
/// the belief against which no plan does better. A plan that keeps to the limits alone is enough, and
/// then there is no such belief.
pub fn hold_to(limits: &ByCard, cards: &[usize], plans: &[ByCard]) -> Option<Mix> {
    if let Some(plan) = plans.iter().position(|plan| keeps_to(limits, cards, plan)) {
        return Some(Mix { player: [0.0; KINDS], bank: vec![(plan, 1.0)] });
    }
    let mut problem = Problem::new(cards, 1);
    problem.simplex.add((0..cards.len()).map(|row| (row, 1.0)));
    problem.simplex.set_objective(&[1.0]);
    problem.solve(limits, &[(1.0, plans)])?.pop()
}

pub fn keeps_to(limits: &ByCard, cards: &[usize], gains: &ByCard) -> bool {
    cards.iter().all(|&card| gains[card] <= limits[card] + SLACK)
}

impl Problem {
    pub fn new(cards: &[usize], moves: usize) -> Self {
        let simplex = Simplex::new(&[vec![0.0; cards.len()], vec![1.0]].concat().repeat(moves));
        Self { simplex, cards: cards.into(), joined: Default::default() }
    }

    /// Solves the choice among moves, each with its stake and its plans, for a player whose cards
    /// have these weights. It goes on from its last solution, so the moves may only gain plans, but
    /// starts afresh once it has made so many `pivots`.
    pub fn choose(
        &mut self,
        weights: &ByCard,
        moves: &[(f64, Vec<ByCard>)],
        pivots: usize,
    ) -> Option<Vec<Mix>> {
        let is_fresh = !(1..pivots).contains(&self.simplex.pivots);
        if is_fresh {
            *self = Self::new(&self.cards, moves.len());
            for card in 0..self.cards.len() {
                let rows = (card..).step_by(self.cards.len() + 1).take(moves.len());
                self.simplex.add(rows.map(|row| (row, 1.0)));
            }
        }
        self.simplex.set_objective(&Vec::from_iter(self.cards.iter().map(|&card| weights[card])));
        let largest = moves.iter().map(|&(stake, _)| stake).fold(0.0, f64::max);
        let scaled =
            Vec::from_iter(moves.iter().map(|(stake, plans)| (stake / largest, &plans[..])));
        let mixes = self.solve(&[0.0; KINDS], &scaled).map(|mixes| by_shares(mixes, weights));
        if is_fresh || mixes.as_ref().is_some_and(|it| gap(it, weights, &scaled) < SLACK) {
            return mixes;
        }
        self.choose(weights, moves, 0)
    }

    fn prices(&self, of_move: usize) -> ByCard {
        let mut prices = [0.0; KINDS];
        for (row, &card) in (of_move * (self.cards.len() + 1)..).zip(&self.cards) {
            prices[card] = self.simplex.price(row);
        }
        prices
    }

    fn solve(&mut self, limits: &ByCard, moves: &[(f64, &[ByCard])]) -> Option<Vec<Mix>> {
        let mut has_joined = true;
        while std::mem::take(&mut has_joined) {
            self.simplex.maximise()?;
            for (at, &(stake, plans)) in moves.iter().enumerate() {
                let (first, prices) = (at * (self.cards.len() + 1), self.prices(at));
                let last = first + self.cards.len();
                let (plan, _) = least(plans.iter().map(|plan| dot(plan, &prices)).enumerate())?;
                let factors = by_card(|card| stake * plans[plan][card] - limits[card] - ABOVE_ALL);
                let is_better = dot(&factors, &prices) + self.simplex.price(last) < -TINY;
                let joined = &mut self.joined[at];
                if joined.is_empty() || is_better && joined.iter().all(|&(it, _)| it != plan) {
                    let rows = (first..).zip(self.cards.iter().map(|&card| factors[card]));
                    joined.push((plan, self.simplex.add(rows.chain([(last, 1.0)]))));
                    has_joined = true;
                }
            }
        }
        let mix = |at: usize| {
            let plan = |column| self.joined[at].iter().find(|it| it.1 == column).map(|it| it.0);
            let mut bank = Vec::from_iter(
                self.simplex.values().filter_map(|(it, value)| Some((plan(it)?, value))),
            );
            let sum: f64 = bank.iter().map(|&(_, value)| value).sum();
            bank.iter_mut().for_each(|(_, share)| *share /= sum);
            (sum > 0.0).then(|| Mix { player: self.prices(at), bank })
        };
        (0..moves.len()).map(mix).collect()
    }
}

/// With the player's weights for each move turned into shares.
fn by_shares(mut mixes: Vec<Mix>, weights: &ByCard) -> Vec<Mix> {
    let sums = by_card(|card| mixes.iter().map(|mix| mix.player[card]).sum());
    for Mix { player, .. } in &mut mixes {
        *player =
            by_card(|it| if sums[it] * weights[it] > 0.0 { player[it] / sums[it] } else { 0.0 });
    }
    mixes
}

/// What the player could gain against the bank's mixes, beyond what his own are sure of.
fn gap(mixes: &[Mix], weights: &ByCard, moves: &[(f64, &[ByCard])]) -> f64 {
    let (mut best, mut sure) = ([f64::MIN; KINDS], 0.0);
    for (mix, &(stake, plans)) in mixes.iter().zip(moves) {
        let (gains, own) = (mix.blend(|plan| plans[plan]), times(weights, &mix.player));
        best = by_card(|card| best[card].max(stake * gains[card]));
        sure += stake * plans.iter().map(|plan| dot(plan, &own)).fold(f64::MAX, f64::min);
    }
    dot(weights, &best) - sure
}

impl Mix {
    /// The gains against the bank's mix, from those against each plan.
    pub fn blend(&self, gains: impl Fn(usize) -> ByCard) -> ByCard {
        let parts = self.bank.iter().map(|&(plan, share)| (share, gains(plan)));
        parts.fold([0.0; KINDS], |sum, (share, it)| by_card(|card| sum[card] + share * it[card]))
    }
}
