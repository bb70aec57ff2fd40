//! The C function for requests, and what WebAssembly needs to hand over bytes.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::slice;
use std::sync::{LazyLock, PoisonError, RwLock, mpsc};

use serde::Serialize;

use super::codes::{IMPOSSIBLE, NO_TABLE, NULL, USAGE, guarded};
use crate::base::error::Cause;
use crate::games::Solvers;
use crate::request::{Failure, json};

static SOLVERS: LazyLock<RwLock<Solvers>> = LazyLock::new(RwLock::default);

thread_local! {
    /// The reply and the notes of this thread's last request.
    static LAST: RefCell<[CString; 2]> = RefCell::default();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cardbase_request(
    count: usize,
    words: *const *const c_char,
    input: *const u8,
    size: usize,
    texts: *mut [*const c_char; 2],
) -> c_int {
    if words.is_null() || texts.is_null() || input.is_null() && size > 0 {
        return NULL;
    }
    // SAFETY: none is null, there are `count` words that end in a zero byte, and `size` bytes.
    guarded(|| unsafe {
        let words = slice::from_raw_parts(words, count);
        if words.iter().any(|word| word.is_null()) {
            return Some(NULL);
        }
        let words = Vec::from_iter(words.iter().map(|&it| CStr::from_ptr(it).to_string_lossy()));
        let input = if size == 0 { &[] } else { slice::from_raw_parts(input, size) };
        let ((on_note, notes), solvers) =
            (mpsc::channel(), SOLVERS.read().unwrap_or_else(PoisonError::into_inner));
        let (code, reply) =
            match solvers.request(&words, input, move |it| _ = on_note.send(format!("{it}\n"))) {
                Ok(reply) => (0, reply.to_string()),
                Err(Failure::NoTable(game)) => (NO_TABLE, game.to_string()),
                Err(failure @ Failure::Usage(_)) => (USAGE, failure.to_string()),
                Err(failure) if cfg!(target_family = "wasm") => (IMPOSSIBLE, with_cause(&failure)),
                Err(failure) => (IMPOSSIBLE, failure.to_string()),
            };
        LAST.set(
            [reply, notes.try_iter().collect()].map(|it| CString::new(it).unwrap_or_default()),
        );
        texts.write(LAST.with_borrow(|last| last.each_ref().map(|text| text.as_ptr())));
        Some(code)
    })
}

/// The page words a common failure in the visitor's language, and so gets it as JSON.
fn with_cause(failure: &Failure) -> String {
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

#[cfg(target_family = "wasm")]
thread_local! {
    static HANDED: RefCell<Vec<u64>> = RefCell::default();
}

/// Room for so many bytes, aligned for any value, in place of the room that it gave last.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn cardbase_room(size: usize) -> *mut u64 {
    HANDED.set(vec![0; size.div_ceil(8)]);
    HANDED.with_borrow_mut(Vec::as_mut_ptr)
}

/// Takes the first `size` bytes of that room as a table, and returns 0 if they are a sound one.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn cardbase_table(size: usize) -> c_int {
    let bytes = Vec::from_iter(HANDED.take().into_iter().flat_map(u64::to_ne_bytes).take(size));
    let mut solvers = SOLVERS.write().unwrap_or_else(PoisonError::into_inner);
    crate::table::Tables::from_bytes(bytes)
        .map(|table| solvers.add(&table))
        .map_or(IMPOSSIBLE, |()| 0)
}
