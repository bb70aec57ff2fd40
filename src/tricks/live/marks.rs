//! What threads that search one deal tell each other, besides the cache.
//!
//! All search the same tree. Each marks the questions that it is in, and the others leave those
//! for last, by when the cache usually has the answer. A lost mark costs only time.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const MARKS: usize = 1 << 10;

pub struct Marks([AtomicU64; MARKS]);

impl Marks {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; MARKS])
    }

    pub fn is_busy(&self, mark: u64) -> bool {
        self.slot(mark).load(Relaxed) == mark
    }

    pub fn enter(&self, mark: u64) {
        self.slot(mark).store(mark, Relaxed);
    }

    pub fn leave(&self, mark: u64) {
        self.slot(mark).store(0, Relaxed);
    }

    fn slot(&self, mark: u64) -> &AtomicU64 {
        &self.0[mark as usize % MARKS]
    }
}
