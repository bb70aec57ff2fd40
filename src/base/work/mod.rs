//! Threads, progress and memory for long jobs.

pub mod memory;
mod ordered;
mod threads;

pub use threads::{Meter, Work};
