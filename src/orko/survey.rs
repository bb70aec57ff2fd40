//! How many deals of one of Orko's decks give each result.

use super::cards::Hand;
use super::cases::random_deals;
use super::position::Position;
use super::ranks::Ranks;
use super::solver::Solver;
use crate::base::{Control, Stopped};
use crate::tricks::Survey;
use crate::tricks::canonical::multiset;
use crate::tricks::limits::SUITS;
use crate::verify::Selection;

impl Solver {
    /// Solves every deal of a deck, or a sample from [`random_deals`], on all cores.
    ///
    /// Each rank more has about 15 times the deals: 6 ranks have 2,704,156.
    ///
    /// # Errors
    ///
    /// `control` ends the search of a deal.
    pub fn survey(
        &self,
        ranks: Ranks,
        selection: Selection,
        control: Control,
    ) -> Result<Survey, Stopped> {
        match selection {
            Selection::All => {
                let size = ranks.hand_size();
                self.count(size, multiset::binomial(2 * size, size), distinct_deals(ranks), control)
            }
            Selection::Random { count, seed } => {
                let deals = (0..count).zip(random_deals(ranks, seed)).map(|(_, deal)| (deal, 1));
                self.count(ranks.hand_size(), count, deals, control)
            }
        }
    }
}

/// One deal of all that differ only in the names of the colours, with their number.
pub fn distinct_deals(ranks: Ranks) -> impl Iterator<Item = (Position, u64)> + Send {
    let next = move |held: &[u16; SUITS]| {
        // The holdings never fall. The last that can rise does, and the later ones equal it.
        let raised = held.iter().rposition(|&values| values + 1 < 1 << ranks.get())?;
        Some(std::array::from_fn(|at| if at < raised { held[at] } else { held[raised] + 1 }))
    };
    std::iter::successors(Some([0; SUITS]), next).filter_map(move |held| {
        let hand = Hand::from_suits(held);
        let orders = |items: usize| (1..=items as u64).product::<u64>();
        let alike = || held.chunk_by(u16::eq).map(|equal| orders(equal.len())).product::<u64>();
        (hand.len() == ranks.hand_size())
            .then(|| (Position::fresh(ranks, hand), orders(SUITS) / alike()))
    })
}
