//! What the cards count. `build.rs` compiles this file too.

/// The kinds of card: faces, then 1 to 7.
pub const KINDS: usize = 8;
/// What each kind counts, in half points.
pub const HALVES: [usize; KINDS] = [1, 2, 4, 6, 8, 10, 12, 14];
/// The highest total that is not bust, in half points.
pub const LIMIT: usize = 15;
/// How many of each kind the 40-card deck has.
pub const FULL_DECK: [u32; KINDS] = [12, 4, 4, 4, 4, 4, 4, 4];

/// A total as people say it.
pub fn in_points(halves: usize) -> f64 {
    halves as f64 / 2.0
}
