//! A short list of cards, kept best first.

use crate::orko::shape::MOST_RANKS;

/// A card, by its colour and its place in that colour's pattern.
#[derive(Clone, Copy, Default)]
pub struct Play {
    score: i16,
    colour: u8,
    card: u8,
}

impl Play {
    pub fn new(colour: usize, card: u32, score: i16) -> Self {
        Self { score, colour: colour as u8, card: card as u8 }
    }

    pub fn colour(self) -> usize {
        usize::from(self.colour % 4)
    }

    pub fn card(self) -> u32 {
        self.card.into()
    }

    /// Mixes the card into the mark of the node that it is played from.
    pub fn mark(self, node: u64) -> u64 {
        (node ^ u64::from(1 + 16 * self.colour + self.card))
            .wrapping_mul(0xBF58_476D_1CE4_E5B9)
            .rotate_left(24)
    }
}

#[derive(Default)]
pub struct Moves {
    plays: [Play; 2 * MOST_RANKS],
    count: usize,
}

impl Moves {
    #[inline]
    pub fn add(&mut self, play: Play) {
        let mut at = self.count;
        while at > 0 && self.plays[at - 1].score < play.score {
            self.plays[at] = self.plays[at - 1];
            at -= 1;
        }
        self.plays[at] = play;
        self.count += 1;
    }

    pub fn best_first(&self) -> &[Play] {
        &self.plays[..self.count]
    }
}
