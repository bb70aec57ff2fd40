//! What a table may cover, and what is too big.

use std::fmt;

use super::index;
use super::shape::{MOST_RANKS, Shape, shapes};
use crate::table::TooBig;

/// What a table covers: the whole 20-card game, and the endgames of decks up to 52 cards.
///
/// The default has the endgames of up to 8 tricks.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    pub(super) endgame: usize,
    pub(super) entries: usize,
}

impl Coverage {
    /// Covers every position of at most `endgame` tricks.
    ///
    /// # Errors
    ///
    /// Generating the table would take more than 1 GB of memory, as it does above 12 tricks.
    pub fn new(endgame: u8) -> Result<Self, TooBig> {
        let endgame = usize::from(endgame).min(2 * MOST_RANKS);
        index::entries(endgame).map(|entries| Self { endgame, entries }).ok_or_else(|| {
            let entries = shapes(endgame).iter().map(Shape::positions).sum::<u64>() as f64;
            // Half a byte for the payload, and a byte for the stage being solved.
            TooBig { entries, bytes: entries / 2.0, reason: TooBig::memory_reason(1.5 * entries) }
        })
    }

    /// The most tricks of the endgames that it covers.
    pub fn endgame(&self) -> u8 {
        self.endgame as u8
    }

    pub(super) fn memory(&self) -> usize {
        2 * self.entries + (4 << 20)
    }
}

/// What it covers, in words for people.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the 20-card game")?;
        match self.endgame {
            0 => Ok(()),
            tricks => write!(f, ", and any position of up to {tricks} tricks"),
        }
    }
}

impl Default for Coverage {
    fn default() -> Self {
        Self::new(8).expect("eight tricks are within the limits")
    }
}
