//! The C function for requests.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::slice;
use std::sync::{Arc, PoisonError, mpsc};

use super::SOLVERS;
use super::codes::{IMPOSSIBLE, NO_TABLE, NULL, USAGE, guarded};
#[cfg(target_family = "wasm")]
use super::page;
use crate::request::Failure;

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
        #[cfg(target_family = "wasm")]
        let (input, progress) = (page::Metered { rest: input, size }, |done| page::progress(done));
        #[cfg(not(target_family = "wasm"))]
        let progress = |_| ();
        let on_note = Arc::new(move |it: &str| _ = on_note.send(format!("{it}\n")));
        let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
        let (code, reply) = match solvers.request_from(&words, Box::new(input), &progress, on_note)
        {
            Ok(reply) => (0, reply.to_string()),
            Err(Failure::NoTable(game)) => (NO_TABLE, game.to_string()),
            Err(failure @ Failure::Usage(_)) => (USAGE, failure.to_string()),
            #[cfg(target_family = "wasm")]
            Err(failure) => (IMPOSSIBLE, page::with_cause(&failure)),
            #[cfg(not(target_family = "wasm"))]
            Err(failure) => (IMPOSSIBLE, failure.to_string()),
        };
        LAST.set(
            [reply, notes.try_iter().collect()].map(|it| CString::new(it).unwrap_or_default()),
        );
        texts.write(LAST.with_borrow(|last| last.each_ref().map(|text| text.as_ptr())));
        Some(code)
    })
}
