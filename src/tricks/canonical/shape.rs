//! Splits and shapes: how many cards of each suit the players hold.
//!
//! `build.rs` compiles this file too.

use crate::tricks::limits::{JUDGE_RANKS, MOST_RANKS, SUITS};

pub const SPLITS: usize = (MOST_RANKS + 1) * (MOST_RANKS + 2) / 2;

/// The cards of one suit in each hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    pub leader: usize,
    pub follower: usize,
}

impl Split {
    /// Every split, by the shorter hand, then the leader's cards, then the follower's.
    pub fn all() -> Vec<Split> {
        let with =
            |leader| (0..=MOST_RANKS - leader).map(move |follower| Split { leader, follower });
        let mut all: Vec<Split> = (0..=MOST_RANKS).flat_map(with).collect();
        all.sort_by_key(|split| split.key());
        all
    }

    pub fn key(self) -> [usize; 3] {
        [self.shorter(), self.leader, self.follower]
    }

    pub fn shorter(self) -> usize {
        self.leader.min(self.follower)
    }

    /// The number of its sunk patterns: C(2m, m) if the shorter hand has m cards.
    pub fn patterns(self) -> usize {
        (1..=self.shorter()).fold(1, |ways, cards| ways * (4 * cards - 2) / cards)
    }
}

/// The splits of the suits, in the order of [`Split::all`]. The hands are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub [Split; SUITS]);

impl Shape {
    pub fn tricks(&self) -> usize {
        self.0.iter().map(|split| split.leader).sum()
    }

    /// Its positions, counted in every order of the suits that have equal splits.
    pub fn volume(&self) -> usize {
        self.0.iter().map(|split| split.patterns()).product()
    }

    /// Whether a table with this endgame has it. Every table has the judge's 20-card game.
    pub fn is_covered(&self, endgame: usize) -> bool {
        self.tricks() <= endgame
            || self.0.iter().all(|split| split.leader + split.follower <= JUDGE_RANKS)
    }

    /// Every shape of at most `tricks`, in dictionary order.
    pub fn all(tricks: usize) -> Vec<Shape> {
        let (splits, mut shapes) = (Split::all(), Vec::new());
        Shape([splits[0]; SUITS]).extend(0, &splits, [tricks; 2], &mut shapes);
        shapes
    }

    /// The shapes that a table with this endgame has, by rising number of tricks.
    pub fn covered(endgame: usize) -> Vec<Shape> {
        let mut shapes = Self::all(endgame.max(2 * JUDGE_RANKS));
        shapes.retain(|shape| shape.is_covered(endgame));
        shapes.sort_by_key(Shape::tricks);
        shapes
    }

    /// Chooses the splits from `suit` on, while the players have `room` for so many more cards.
    fn extend(mut self, suit: usize, splits: &[Split], room: [usize; 2], shapes: &mut Vec<Self>) {
        if suit == SUITS {
            return shapes.extend((room[0] == room[1]).then_some(self));
        }
        for (at, &split) in splits.iter().enumerate() {
            if split.leader <= room[0] && split.follower <= room[1] {
                self.0[suit] = split;
                let room = [room[0] - split.leader, room[1] - split.follower];
                self.extend(suit + 1, &splits[at..], room, shapes);
            }
        }
    }
}
