//! The judge's deals in a list of their own, so that his input takes one read a deal.

use super::{nibble, set_nibble};
use crate::orko::canonical::pattern::{COLOURS, JUDGE_RANKS, Pattern};
use crate::orko::canonical::{multiset, sorted};

/// The ways to hold four colours of five cards, if the order of colours does not matter.
/// Those with ten cards are the 8,926 openings.
const HOLDINGS: usize = 52_360;
pub const BYTES: usize = HOLDINGS / 2;
const TRICKS: u8 = 2 * JUDGE_RANKS as u8;

#[derive(Clone, Copy)]
pub struct Openings<'t>(pub &'t [u8]);

impl Openings<'_> {
    /// The tricks of a leader with ten cards: for each colour, a bit for each value.
    #[inline(always)]
    pub fn tricks(self, held: [u8; COLOURS]) -> Option<u8> {
        let holding = multiset::ordinal(sorted(held.map(|held| usize::from(held % 32))));
        nibble(self.0, holding).filter(|&tricks| tricks <= TRICKS)
    }
}

/// Makes the list from the entries that `probe` reads.
pub fn list(probe: impl Fn([Pattern; COLOURS]) -> Option<u8>) -> Vec<u8> {
    let (mut list, mut holding) = (vec![0; BYTES], 0);
    for d in 0..1u16 << JUDGE_RANKS {
        for (c, b) in (0..=d).flat_map(|c| (0..=c).map(move |b| (c, b))) {
            for held in (0..=b).map(|a| [a, b, c, d]) {
                if held.iter().map(|held| held.count_ones()).sum::<u32>() == TRICKS.into() {
                    let tricks = probe(held.map(|held| Pattern::new(JUDGE_RANKS as u32, held)));
                    set_nibble(&mut list, holding, tricks.unwrap_or(15));
                }
                holding += 1;
            }
        }
    }
    list
}
