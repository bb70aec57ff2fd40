//! What a table may cover, and what is too big.

use std::fmt;
use std::marker::PhantomData;

use crate::table::TooBig;
use crate::tricks::canonical::shape::Shape;
use crate::tricks::cards::Variant;
use crate::tricks::limits::{LONGEST_ENDGAME, MOST_RANKS};
use crate::tricks::table::classes::Classes;

/// As measured with 12 and 13 tricks.
const FILE_BYTES_PER_CLASS: f64 = 0.03;
/// For the lists of shapes, and the rows of the largest box.
const WORKING_BYTES_PER_VALUE: usize = 24;
const VALUES_PER_ENCODER_BYTE: usize = 5;
const LEAST_MEMORY: usize = 12 << 20;

/// What a table of the game `G` covers. The default is that of the embedded table.
#[derive(Clone, Copy, Debug)]
pub struct Coverage<G> {
    endgame: u8,
    game: PhantomData<G>,
}

impl<G: Variant> Default for Coverage<G> {
    fn default() -> Self {
        Self::of(G::DEFAULT_ENDGAME)
    }
}

impl<G: Variant> Coverage<G> {
    /// Covers every position of at most `endgame` tricks.
    ///
    /// # Errors
    ///
    /// The endgame has more than 13 tricks.
    pub fn new(endgame: u8) -> Result<Self, TooBig> {
        if usize::from(endgame) <= LONGEST_ENDGAME {
            return Ok(Self::of(endgame));
        }
        let entries =
            Classes::new(usize::from(endgame).min(2 * MOST_RANKS), G::HAS_TRUMPS).len() as f64;
        let reason =
            format!("the format holds at most {LONGEST_ENDGAME} tricks, made in under 1 GB");
        Err(TooBig { entries, bytes: FILE_BYTES_PER_CLASS * entries, reason })
    }

    pub(crate) fn of(endgame: u8) -> Self {
        Self { endgame, game: PhantomData }
    }

    /// The most tricks of the endgames that it covers.
    pub fn endgame(&self) -> u8 {
        self.endgame
    }

    /// A byte for each value but those of the last layer, and what the encoder and a thread take.
    pub(crate) fn memory(&self) -> usize {
        let shapes = Shape::covered(self.endgame().into(), G::HAS_TRUMPS);
        let volume = |shapes: &[Shape]| shapes.iter().map(Shape::volume).sum::<usize>();
        let layers = shapes.chunk_by(|a, b| a.tricks() == b.tricks());
        let largest = shapes.iter().map(Shape::volume).max().unwrap_or(0);
        layers.rev().skip(1).map(volume).sum::<usize>()
            + volume(&shapes) / VALUES_PER_ENCODER_BYTE
            + WORKING_BYTES_PER_VALUE * largest
            + LEAST_MEMORY
    }
}

/// What it covers, in words for people.
impl<G: Variant> fmt::Display for Coverage<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if G::HAS_TRUMPS {
            return write!(f, "any position of up to {} tricks with a trump suit", self.endgame());
        }
        f.write_str("the 20-card game")?;
        match self.endgame() {
            0 => Ok(()),
            tricks => write!(f, ", and any position of up to {tricks} tricks"),
        }
    }
}
