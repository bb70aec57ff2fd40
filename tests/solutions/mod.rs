//! Contestants' solutions. Each is the plain solution in C, with a few pieces of text replaced.

pub mod orko;
pub mod seven;

use cardbase::contest::Problem;
use cardbase::orko::{OrkoProblem, Ranks};
use cardbase::seven::SevenProblem;

use crate::helpers::compile::compile;
use crate::support::scratch::Scratch;

/// What the contestant did, the verdict that it deserves, and each text with its replacement.
pub type Solution = (&'static str, &'static str, &'static [[&'static str; 2]]);

pub const RIGHT: &str = "accepted";
pub const WRONG: &str = "wrong-answer";
/// The changes are those of the solution with this name in a package for Kattis.
const PACKAGED: &[[&str; 2]] = &[];
const SLOW: &str = "time-limit";
const CRASH: &str = "runtime-error";

pub fn named(game: &str, name: &str) -> &'static Solution {
    let all = if game == "seven" { seven::SOLUTIONS } else { orko::SOLUTIONS };
    all.iter().find(|solution| solution.0 == name).unwrap()
}

/// Compiles it, and gives the program's path.
pub fn build(game: &str, (name, _, changes): &Solution, scratch: &Scratch) -> String {
    let plain = if game == "seven" {
        SevenProblem(None).plain()
    } else {
        OrkoProblem(Ranks::JUDGE).plain()
    };
    let (mut source, flaws) = plain.unwrap();
    let packaged =
        flaws.iter().find(|flaw| flaw.0 == format!("wrong_answer/{}", name.replace(' ', "_")));
    let changes = packaged.map_or(*changes, |flaw| flaw.1);
    for [old, new] in changes {
        assert_eq!(source.matches(old).count(), 1, "{name}: {old}");
        source = source.replace(old, new);
    }
    compile(if changes.is_empty() { "cc -Wall -Wextra" } else { "cc -w -fwrapv" }, &source, scratch)
}
