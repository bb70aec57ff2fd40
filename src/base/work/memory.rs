//! Running short of memory: asking ahead of time, and ending with a message.
//!
//! An allocator is `unsafe` to write. This one hands every call to the system's as it came, so it
//! keeps the same contract, and it never unwinds.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

/// The address space that a thread can take: its stack, and glibc's arena while it is aligned.
const THREAD_BYTES: usize = 130 << 20;

thread_local! {
    /// Whether this thread is only asking for room, and can do without.
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
}

/// The system's allocator, but it calls a function of yours where Rust would abort for lack of
/// memory. That function must neither allocate nor panic.
pub struct Allocator(pub fn() -> !);

impl Allocator {
    /// Whether so many more bytes could be allocated now. Asking never ends the program.
    pub fn has_room(bytes: usize) -> bool {
        has_room(bytes)
    }

    fn checked(&self, memory: *mut u8) -> *mut u8 {
        if memory.is_null() && !IS_ASKING.get() { self.0() } else { memory }
    }
}

// SAFETY: see the top of the file.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

/// Whether so many more bytes could be allocated now. No page of them is touched.
pub fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    // The compiler takes an allocation to read no other memory, and would drop a plain store.
    IS_ASKING.with(|is_asking| black_box(is_asking).set(true));
    let fits = black_box(&mut trial).try_reserve_exact(bytes).is_ok();
    black_box(&trial);
    IS_ASKING.set(false);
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
