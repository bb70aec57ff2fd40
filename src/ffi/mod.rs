//! The C interface, which `cardbase.h` documents.
//!
//! The caller promises that each pointer is null or leads to what the header says. Null ones are
//! refused, none is kept past a call, and every panic is caught.

#![allow(unsafe_code)]

#[cfg(all(panic = "abort", not(target_family = "wasm")))]
compile_error!("a panic would end the program that loads this library: build it with --profile c");

mod answers;
mod codes;
#[cfg(target_family = "wasm")]
mod page;
mod request;

use std::ffi::{CStr, c_char, c_int};
use std::slice;
use std::sync::{LazyLock, RwLock};

use self::answers::{WHIST, ending};
use self::codes::{NO_ROOM, NULL, guarded};
use crate::games::Solvers;
use crate::whist::Hand;

static SOLVERS: LazyLock<RwLock<Solvers>> = LazyLock::new(RwLock::default);

/// Writes as many whole characters as fit, and a zero byte, and says whether that was all.
/// `buffer` must have `size` bytes.
unsafe fn write(text: &str, buffer: *mut c_char, size: usize) -> bool {
    let fitting = (0..size.min(text.len() + 1)).rfind(|&end| text.is_char_boundary(end));
    // SAFETY: the length is below the size.
    fitting.inspect(|&length| unsafe {
        buffer.copy_from_nonoverlapping(text.as_ptr().cast(), length);
        buffer.add(length).write(0);
    }) == Some(text.len())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cardbase_seven(
    first: c_int,
    counts: *const [u32; 8],
    hit: *mut c_int,
    stand: *mut c_int,
) -> c_int {
    if counts.is_null() || hit.is_null() || stand.is_null() {
        return NULL;
    }
    // SAFETY: none is null.
    guarded(|| unsafe {
        let answer = answers::seven(first, counts.read())?;
        hit.write(answer.hit.get().into());
        stand.write(answer.stand.get().into());
        Some(0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn cardbase_orko(hand: u64, against: u64) -> c_int {
    guarded(|| Some(answers::orko(hand, against).ok()?.into()))
}

#[unsafe(no_mangle)]
extern "C" fn cardbase_whist(trump: c_int, hand: u64, against: u64) -> c_int {
    guarded(|| Some(WHIST.answer(&ending(trump, hand, against, 0).ok()?).into()))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cardbase_whist_moves(
    trump: c_int,
    hand: u64,
    against: u64,
    led: u64,
    tricks: *mut [i8; 64],
) -> c_int {
    if tricks.is_null() {
        return NULL;
    }
    guarded(|| {
        let mut all = [-1; 64];
        for option in WHIST.moves(&ending(trump, hand, against, led).ok()?) {
            all[Hand::default().with(option.card).bits().ilog2() as usize] = option.tricks as i8;
        }
        // SAFETY: it is not null.
        unsafe { tricks.write(all) };
        Some(all.into_iter().fold(0, i8::max).into())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cardbase_whist_many(
    count: usize,
    trumps: *const u8,
    hands: *const [u8; 8],
    againsts: *const [u8; 8],
    tricks: *mut u8,
    message: *mut c_char,
    size: usize,
) -> c_int {
    if count == 0 {
        return 0;
    }
    if trumps.is_null()
        || hands.is_null()
        || againsts.is_null()
        || tricks.is_null()
        || message.is_null() && size > 0
    {
        return NULL;
    }
    // SAFETY: none is null, each has `count` items, and `tricks` is cleared before it is borrowed.
    guarded(|| unsafe {
        tricks.write_bytes(0, count);
        let hands = [hands, againsts].map(|all| slice::from_raw_parts(all, count));
        let (trumps, tricks) =
            (slice::from_raw_parts(trumps, count), slice::from_raw_parts_mut(tricks, count));
        let done = answers::many(trumps, hands, tricks);
        done.map_err(|error| write(&error.to_string(), message, size)).ok().map(|()| 0)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cardbase_answer(
    game: *const c_char,
    text: *const c_char,
    buffer: *mut c_char,
    size: usize,
) -> c_int {
    if game.is_null() || text.is_null() || buffer.is_null() {
        return NULL;
    }
    // SAFETY: none is null, and the texts end in a zero byte. They are read before any writing.
    guarded(|| unsafe {
        let [game, text] = [game, text].map(|text| CStr::from_ptr(text).to_string_lossy());
        let answer = answers::text(&game, &text);
        let answer = answer.map_err(|error| write(&error.to_string(), buffer, size)).ok()?;
        Some(if write(&answer, buffer, size) { answer.len() as c_int } else { NO_ROOM })
    })
}
