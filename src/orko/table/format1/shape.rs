//! Shapes: each colour's length and the leader's part of it. They order a table of format 1.
//!
//! `build.rs` compiles this file too, and turns it into the numbering constants.

use super::{COLOURS, JUDGE_RANKS, MOST_RANKS};

/// The longest endgame that a table can cover.
pub const MOST_TRICKS: usize = 12;

/// The length of a colour, and how many of its cards the leader holds.
pub type Part = (usize, usize);

/// The parts of the colours, in rising order.
#[derive(Clone, Copy)]
pub struct Shape(pub [Part; COLOURS]);

/// The number of ways to choose `k` things out of `n`.
pub fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, chosen| ways * n.saturating_sub(chosen) as u64 / (chosen as u64 + 1))
}

impl Shape {
    pub fn tricks(&self) -> usize {
        self.0.iter().map(|&(_, held)| held).sum()
    }

    /// Whether it arises in the judge's 20-card game, which every table covers.
    pub fn is_judges(&self) -> bool {
        self.0.iter().all(|&(length, _)| length <= JUDGE_RANKS)
    }

    /// The runs of colours of one part, each with the number of ways to fill it.
    /// Colours of one part are interchangeable, so their patterns form a multiset.
    pub fn runs(&self) -> impl Iterator<Item = (&[Part], u64)> {
        self.0.chunk_by(|a, b| a == b).map(|run| {
            let patterns = binomial(run[0].0, run[0].1) as usize;
            (run, binomial(patterns + run.len() - 1, run.len()))
        })
    }

    /// The number of canonical positions.
    pub fn positions(&self) -> u64 {
        self.runs().map(|(_, ways)| ways).product()
    }
}

/// The shapes that a table with this endgame covers, in its order: the 20-card game and then
/// the rest, each by rising number of tricks. So every table is the start of each larger one.
pub fn shapes(endgame: usize) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let tricks = endgame.max(2 * JUDGE_RANKS);
    extend(&mut Shape([(0, 0); COLOURS]), 0, [tricks; 2], &mut shapes);
    shapes.retain(|shape| shape.is_judges() || shape.tricks() <= endgame);
    shapes.sort_by_key(|shape| (!shape.is_judges(), shape.tricks()));
    shapes
}

/// Chooses the parts from `colour` on, while the players have `room` for so many more cards.
fn extend(shape: &mut Shape, colour: usize, room: [usize; 2], shapes: &mut Vec<Shape>) {
    if colour == COLOURS {
        shapes.extend((room[0] == room[1]).then_some(*shape));
        return;
    }
    let least = if colour == 0 { (0, 0) } else { shape.0[colour - 1] };
    for length in least.0..=MOST_RANKS {
        for held in length.saturating_sub(room[1])..=length.min(room[0]) {
            if (length, held) >= least {
                shape.0[colour] = (length, held);
                extend(shape, colour + 1, [room[0] - held, room[1] - (length - held)], shapes);
            }
        }
    }
}
