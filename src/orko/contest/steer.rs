//! Finds a deal with a chosen result.

use super::deal::Deal;
use crate::base::Random;
use crate::orko::cards::Card;
use crate::orko::solver::Solver;

const MOST_EXCHANGES: usize = 3000;

/// Rare results never come by chance, so cards are exchanged while the result gets no farther.
pub fn steer(mut deal: Deal, tricks: u8, solver: &Solver, random: &mut Random) -> Option<Deal> {
    let miss = |deal: &Deal| solver.answer(&deal.position()).abs_diff(tricks);
    let mut least_miss = miss(&deal);
    for _ in 0..MOST_EXCHANGES {
        if least_miss == 0 {
            return Some(deal);
        }
        let others: Vec<Card> = deal.position().against.cards().collect();
        let mut next = deal.clone();
        next.cards[random.below(deal.cards.len() as u64) as usize] = random.pick(&others);
        let next_miss = miss(&next);
        if next_miss <= least_miss {
            (deal, least_miss) = (next, next_miss);
        }
    }
    None
}
