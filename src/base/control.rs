//! Ends a search early, and says what it had found by then.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::base::work::{Meter, Work};

/// When Orko's search must give up, and where it reports progress. The default does neither.
///
/// Whatever needs no search, such as a table's answer, is given even when the time is over.
///
/// ```
/// use std::time::Duration;
/// use cardbase::{Control, orko};
///
/// let deal = orko::random_deals(orko::Ranks::MOST, 1).next().unwrap();
/// let control = Control::default().with_time_limit(Duration::from_millis(10));
/// match orko::Solver::embedded().answer_with(&deal, control) {
///     Ok(tricks) => println!("{tricks} tricks"),
///     Err(stopped) => println!("from {} to {} tricks", stopped.low, stopped.high),
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Control<'a> {
    time_limit: Option<Duration>,
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
    reporting: Work<'a>,
}

impl<'a> Control<'a> {
    /// Gives each position this long: each deal of a file or a sample, and each card of a review.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Gives up at this moment.
    #[must_use]
    pub fn with_deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Gives up once another thread has set `flag`.
    #[must_use]
    pub fn with_cancel(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `progress` with the fraction done, from 0 to 1, in a job of several searches.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { reporting: self.reporting.with_progress(progress), ..self }
    }

    /// With the clock of one position running.
    pub(crate) fn started(self) -> Self {
        let end = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline: self.deadline.into_iter().chain(end).min(), ..self }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(crate) fn meter(&self, steps: u64) -> Meter<'a> {
        self.reporting.meter(steps)
    }
}

/// A search that its [`Control`] ended, with the bounds that it had proved.
///
/// They are equal if the position's value was known, but not yet that of every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stopped {
    /// The player who was asked about is sure of these tricks.
    pub low: u8,
    /// He cannot take more than these.
    pub high: u8,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { low, high } = self;
        write!(f, "the search was stopped: the result is from {low} to {high} tricks")?;
        f.write_str(if low == high { ", but not every card has been valued" } else { "" })
    }
}

impl std::error::Error for Stopped {}
