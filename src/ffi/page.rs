//! What only the page's WebAssembly needs: a way to hand over bytes, progress, and failures as JSON.

use std::cell::RefCell;
use std::ffi::c_int;
use std::io::{self, Read};
use std::sync::PoisonError;

use serde::Serialize;

use super::SOLVERS;
use super::codes::IMPOSSIBLE;
use crate::base::Cause;
use crate::request::{Failure, json};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Gets the fraction done.
    pub safe fn progress(done: f64);
}

/// Input that comes a hundredth at a time. Each part is answered before the next is read.
pub struct Metered<'a> {
    pub rest: &'a [u8],
    pub size: usize,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        progress(1.0 - self.rest.len() as f64 / self.size.max(1) as f64);
        (&mut self.rest).take(self.size as u64 / 100 + 256).read(buffer)
    }
}

/// The page words a common failure in the visitor's language, and so gets it as JSON.
pub fn with_cause(failure: &Failure) -> String {
    #[derive(Serialize)]
    struct Refusal<'a> {
        message: String,
        line: Option<u64>,
        cause: Option<(Cause, &'a str)>,
    }
    let (line, cause) = match failure {
        Failure::AtLine(number, error) => (Some(*number), error.cause()),
        Failure::State(error) | Failure::Move(_, error) => (None, error.cause()),
        _ => (None, None),
    };
    json(&Refusal { message: failure.to_string(), line, cause })
}

thread_local! {
    static HANDED: RefCell<Vec<u64>> = RefCell::default();
}

/// Room for so many bytes, aligned for any value, in place of the room that it gave last.
#[unsafe(no_mangle)]
extern "C" fn cardbase_room(size: usize) -> *mut u64 {
    HANDED.set(vec![0; size.div_ceil(8)]);
    HANDED.with_borrow_mut(Vec::as_mut_ptr)
}

/// Takes the first `size` bytes of that room as a table, and returns 0 if they are a sound one.
#[unsafe(no_mangle)]
extern "C" fn cardbase_table(size: usize) -> c_int {
    let bytes = Vec::from_iter(HANDED.take().into_iter().flat_map(u64::to_ne_bytes).take(size));
    let mut solvers = SOLVERS.write().unwrap_or_else(PoisonError::into_inner);
    crate::table::Tables::from_bytes(bytes)
        .map(|table| solvers.add(&table))
        .map_or(IMPOSSIBLE, |()| 0)
}
