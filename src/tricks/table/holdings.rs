//! The order of the list of openings. `build.rs` compiles this file too.

use std::ops::Range;

use crate::tricks::limits::{JUDGE_RANKS, SUITS};

/// The ways to hold four suits of five cards, if the order of suits does not matter.
const HOLDINGS: usize = 52_360;
/// Where the list is in a payload of format 2, with four bits for each holding.
pub const SECTION: Range<usize> = 16..16 + HOLDINGS / 2;

/// The 8,926 holdings of ten cards, each with its number: for each suit, a bit for each value.
pub fn openings() -> impl Iterator<Item = (usize, [u16; SUITS])> {
    let pairs = (0..1 << JUDGE_RANKS).flat_map(|d| (0..=d).map(move |c| (c, d)));
    let triples = pairs.flat_map(|(c, d)| (0..=c).map(move |b| (b, c, d)));
    let holdings = triples.flat_map(|(b, c, d)| (0..=b).map(move |a| [a, b, c, d]));
    let cards = |held: &[u16; SUITS]| held.iter().map(|held| held.count_ones()).sum::<u32>();
    holdings.enumerate().filter(move |(_, held)| cards(held) == 2 * JUDGE_RANKS as u32)
}
