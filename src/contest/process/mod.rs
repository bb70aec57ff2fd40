//! Starts a solution as a judge would, and measures it.
//!
//! Each run has a *supervisor*, a fresh copy of this program that starts the solution. Being small,
//! it adds nothing to the solution's peak memory, which a process inherits from its parent. Being
//! apart, it can kill all that the solution has started even if we are killed.

#[cfg(target_os = "linux")]
mod ban;
mod capture;
mod execute;
mod message;
mod runtime;
mod start;
mod supervisor;
mod system;
mod tree;

pub use execute::execute;
pub use message::{Ban, CLOCK_FACTOR, Ending, Execution, Limits, MOST_OUTPUT, SUPERVISOR, Usage};
pub use runtime::{dmoj_limits, has_launcher};
pub use start::{has_crlf, why_not_started};
pub use supervisor::supervise;
