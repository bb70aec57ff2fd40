//! The judge's deals in a list of their own, so that his input takes one read a deal.

pub use super::holdings::{SECTION, openings as all};
use super::nibbles::{nibble, set_nibble};
use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::canonical::{multiset, sorted};
use crate::tricks::limits::{JUDGE_RANKS, SUITS};

const TRICKS: u8 = 2 * JUDGE_RANKS as u8;

#[derive(Clone, Copy)]
pub struct Openings<'t>(pub &'t [u8]);

impl Openings<'_> {
    /// The tricks of a leader with ten cards: for each suit, a bit for each value.
    #[inline(always)]
    pub fn tricks(self, held: [u8; SUITS]) -> Option<u8> {
        let holding = multiset::ordinal(sorted(held.map(|held| usize::from(held % 32))));
        nibble(self.0, holding).filter(|&tricks| tricks <= TRICKS)
    }
}

/// Makes the list from the entries that `probe` reads.
pub fn list(probe: impl Fn([Pattern; SUITS]) -> Option<u8>) -> Vec<u8> {
    let mut list = vec![0; SECTION.len()];
    for (holding, held) in all() {
        let tricks = probe(held.map(|held| Pattern::new(JUDGE_RANKS as u32, held)));
        set_nibble(&mut list, holding, tricks.unwrap_or(15));
    }
    list
}
