//! What the cards count. `build.rs` compiles this file too.

/// The kinds of card: faces, then 1 to 7.
pub const KINDS: usize = 8;
/// What each kind counts, in half points.
pub const HALVES: [usize; KINDS] = [1, 2, 4, 6, 8, 10, 12, 14];
/// The highest total that is not bust, in half points.
pub const LIMIT: usize = 15;
