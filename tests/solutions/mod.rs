//! Contestants' solutions. Each is `seven.c` or `orko.c`, with a few pieces of text replaced.

pub mod orko;
pub mod seven;

use crate::helpers::compile::compile;
use crate::helpers::read;
use crate::support::scratch::Scratch;

/// What the contestant did, the verdict that it deserves, and each text with its replacement.
pub type Solution = (&'static str, &'static str, &'static [[&'static str; 2]]);

pub const RIGHT: &str = "accepted";
pub const WRONG: &str = "wrong-answer";
const SLOW: &str = "time-limit";
const CRASH: &str = "runtime-error";

pub fn named(game: &str, name: &str) -> &'static Solution {
    let all = if game == "seven" { seven::SOLUTIONS } else { orko::SOLUTIONS };
    all.iter().find(|solution| solution.0 == name).unwrap()
}

/// Compiles it, and gives the program's path.
pub fn build(game: &str, (name, _, changes): &Solution, scratch: &Scratch) -> String {
    let mut source = String::from_utf8(read(&format!("tests/solutions/{game}.c"))).unwrap();
    for [old, new] in *changes {
        assert_eq!(source.matches(old).count(), 1, "{name}: {old}");
        source = source.replace(old, new);
    }
    compile(if changes.is_empty() { "cc -Wall -Wextra" } else { "cc -w -fwrapv" }, &source, scratch)
}
