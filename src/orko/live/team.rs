//! What threads that search one deal tell each other, besides the cache.
//!
//! All search the same tree. Each marks the moves that it is in, and the others leave those
//! for last, by when the cache usually has the answer. A lost mark costs only time.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MARK_BITS: u32 = 12;

pub struct Team {
    marks: Vec<AtomicU64>,
    /// Set by the first thread to finish, which stops the others.
    pub value: OnceLock<u8>,
}

impl Team {
    pub fn new() -> Self {
        Self {
            marks: (0..1 << MARK_BITS).map(|_| AtomicU64::new(0)).collect(),
            value: OnceLock::new(),
        }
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
        &self.marks[(mark % (1 << MARK_BITS)) as usize]
    }
}
