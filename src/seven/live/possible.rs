//! The draws that one deck has the cards for.

use super::draws::{DRAWS, Draw, IDS};
use crate::seven::cards::{HALVES, LIMIT};
use crate::seven::state::Deck;

/// By rising total.
pub struct Possible {
    draws: [&'static Draw; IDS],
    /// How many of them stay within each total.
    ends: [usize; LIMIT + 1],
}

impl Possible {
    #[inline(always)]
    pub fn new(deck: &Deck) -> Self {
        const GUARDS: u64 = 0x8080_8080_8080_8080;
        // A byte for each kind. Subtracting clears its guard bit if the deck has too few.
        let stock = u64::from_le_bytes(deck.0.map(|count| count.min(127) as u8)) | GUARDS;
        let mut possible = Self { draws: [&DRAWS[0]; IDS], ends: [0; LIMIT + 1] };
        let mut found = 0;
        for draw in DRAWS.iter() {
            possible.draws[found] = draw;
            found += usize::from((stock - u64::from_le_bytes(draw.counts)) & GUARDS == GUARDS);
            possible.ends[usize::from(draw.total)] = found;
        }
        possible
    }

    #[inline(always)]
    pub fn within(&self, total: usize) -> &[&'static Draw] {
        &self.draws[..self.ends[total]]
    }

    /// Those of exactly this total, which must be above 0.
    #[inline(always)]
    pub fn totalling(&self, total: usize) -> &[&'static Draw] {
        &self.draws[self.ends[total - 1]..self.ends[total]]
    }
}

/// Whether a dealer who draws all that is left stays level with the player or below him.
#[inline(always)]
pub fn dealer_runs_out(deck: &Deck, start: usize, hand: &Draw) -> bool {
    let whole: u64 = deck.0.iter().zip(HALVES).map(|(&count, h)| u64::from(count) * h as u64).sum();
    whole <= start as u64 + 2 * u64::from(hand.total)
}
