//! How many deals give each result.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::engine::searches_per_job;
use crate::tricks::position::Position;
use crate::tricks::solver::TrickGame;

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

impl<G: TrickGame> Solver<G> {
    /// Each deal comes with the number that it stands for, and these add up to `total`.
    pub(crate) fn count(
        &self,
        tricks: usize,
        total: u64,
        mut deals: impl Iterator<Item = (Position<G>, u64)> + Send,
        control: Control,
    ) -> Result<Survey, Stopped> {
        let counts: Vec<AtomicU64> = (0..=tricks).map(|_| 0.into()).collect();
        let (meter, stopped) = (control.meter(total), OnceLock::new());
        let jobs = std::iter::from_fn(|| {
            let job: Vec<_> = deals.by_ref().take(searches_per_job(tricks)).collect();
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
