//! How many deals give each result.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::control::{Control, Stopped};
use crate::orko::canonical::pattern::COLOURS;
use crate::orko::contest::cases::random_deals;
use crate::orko::engine::searches_per_job;
use crate::orko::hand::Hand;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::orko::state::Position;
use crate::verify::Selection;

/// The results of many deals of one deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// The number of deals.
    pub deals: u64,
    /// In how many of them the leader takes 0 tricks, 1 trick, and so on.
    pub tricks: Vec<u64>,
}

impl Survey {
    /// The leader's tricks on average.
    pub fn mean(&self) -> f64 {
        let sum: f64 = (0..).zip(&self.tricks).map(|(n, &deals)| f64::from(n) * deals as f64).sum();
        sum / self.deals.max(1) as f64
    }
}

impl Solver<'_> {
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
                let size = ranks.hand_size() as u64;
                let all = (1..=size).fold(1, |ways, card| ways * (size + card) / card);
                self.count(ranks, all, distinct_deals(ranks), control)
            }
            Selection::Random { count, seed } => {
                let deals = (0..count).zip(random_deals(ranks, seed)).map(|(_, deal)| (deal, 1));
                self.count(ranks, count, deals, control)
            }
        }
    }

    /// Each deal comes with the number that it stands for, and these add up to `total`.
    fn count(
        &self,
        ranks: Ranks,
        total: u64,
        mut deals: impl Iterator<Item = (Position, u64)> + Send,
        control: Control,
    ) -> Result<Survey, Stopped> {
        let counts: Vec<AtomicU64> = (0..=ranks.hand_size()).map(|_| 0.into()).collect();
        let (meter, stopped) = (control.meter(total), OnceLock::new());
        let jobs = std::iter::from_fn(|| {
            let job: Vec<_> = deals.by_ref().take(searches_per_job(ranks)).collect();
            (!job.is_empty() && stopped.get().is_none()).then_some(job)
        });
        self.work.for_each(jobs, |job| {
            let ending = job.iter().try_for_each(|(deal, weight)| {
                counts[usize::from(self.answer_with(deal, control)?)].fetch_add(*weight, Relaxed);
                Ok(())
            });
            match ending {
                Ok(()) => meter.advance(job.iter().map(|(_, weight)| weight).sum()),
                Err(cause) => _ = stopped.set(cause),
            }
        });
        let tricks = counts.into_iter().map(AtomicU64::into_inner).collect();
        stopped.into_inner().map_or(Ok(Survey { deals: total, tricks }), Err)
    }
}

/// One deal of all that differ only in the names of the colours, with their number.
fn distinct_deals(ranks: Ranks) -> impl Iterator<Item = (Position, u64)> + Send {
    let next = move |held: &[u16; COLOURS]| {
        // The holdings never fall. The last that can rise does, and the later ones equal it.
        let raised = held.iter().rposition(|&values| values + 1 < 1 << ranks.get())?;
        Some(std::array::from_fn(|at| if at < raised { held[at] } else { held[raised] + 1 }))
    };
    std::iter::successors(Some([0; COLOURS]), next).filter_map(move |held| {
        let hand = Hand::from_colours(held);
        let orders = |items: usize| (1..=items as u64).product::<u64>();
        let alike = || held.chunk_by(u16::eq).map(|equal| orders(equal.len())).product::<u64>();
        (hand.len() == ranks.hand_size())
            .then(|| (Position::fresh(ranks, hand), orders(COLOURS) / alike()))
    })
}
