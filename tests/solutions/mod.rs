//! Contestants' solutions. Each is `seven.c` or `orko.c`, with a few pieces of text replaced.

pub mod orko;
pub mod seven;

/// What the contestant did, the verdict that it deserves, and each text with its replacement.
pub type Solution = (&'static str, &'static str, &'static [[&'static str; 2]]);

pub const RIGHT: &str = "accepted";
const WRONG: &str = "wrong-answer";
const SLOW: &str = "time-limit";
const CRASH: &str = "runtime-error";
