//! Asks for memory ahead of time, since an allocation that fails aborts the process.

use std::hint::black_box;

/// The address space that a thread can take: its stack, and glibc's arena while it is aligned.
const THREAD_BYTES: usize = 130 << 20;

/// Whether so many more bytes could be allocated now. No page of them is touched.
pub fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let fits = trial.try_reserve_exact(bytes).is_ok();
    black_box(&trial);
    fits
}

/// How many of `wanted` threads, this one included, can run and still leave `reserved` bytes.
pub fn affordable_threads(wanted: usize, reserved: usize) -> usize {
    let mut more = wanted.saturating_sub(1);
    while more > 0 && !has_room(reserved.saturating_add(more.saturating_mul(THREAD_BYTES))) {
        more /= 2;
    }
    1 + more
}
