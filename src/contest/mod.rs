//! Tools for contestants and problem setters. Nothing here knows a game's rules.

mod execute;
mod problem;
mod shrink;
mod suite;
mod trial;
mod validate;
mod verdict;
mod wait;
mod watchdog;

pub use problem::{Contest, Language};
pub use suite::{Plan, Test, save};
pub use trial::Outcome;
pub use validate::{MOST_VIOLATIONS, Statement, Validation, validate};
pub use verdict::{FailedRun, Trial, Verdict};
