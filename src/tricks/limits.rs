//! The sizes of the decks and of the tables. `build.rs` compiles this file too.

pub const SUITS: usize = 4;
pub const MOST_RANKS: usize = 13;
/// The ranks of the 20-card game, all of which is in every table of Orko.
pub const JUDGE_RANKS: usize = 5;
/// The most tricks of the endgames that a table can cover.
pub const LONGEST_ENDGAME: usize = 13;

/// An item for each suit. Unlike `array::from_fn` it is always inlined, which a probe needs.
#[inline(always)]
pub fn each_suit<T>(item: impl Fn(usize) -> T) -> [T; SUITS] {
    [item(0), item(1), item(2), item(3)]
}
