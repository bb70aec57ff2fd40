//! Threads, progress and memory for long jobs.

mod memory;
mod ordered;
mod threads;

pub use memory::{Allocator, affordable_threads, has_room};
pub use threads::{Meter, Work, lock};
