//! Splits and shapes: how many cards of each suit the players hold.
//!
//! `build.rs` compiles this file too.

use crate::tricks::limits::{JUDGE_RANKS, MOST_RANKS, SUITS, each_suit};

pub const SPLITS: usize = (MOST_RANKS + 1) * (MOST_RANKS + 2) / 2;

/// The cards of one suit in each hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    pub leader: u8,
    pub follower: u8,
    pub is_trump: bool,
}

impl Split {
    /// Every split of a side suit, by the shorter hand, then the leader's cards, then the follower's.
    pub fn all() -> Vec<Split> {
        let with = |leader| {
            (0..=MOST_RANKS as u8 - leader).map(move |follower| Split {
                leader,
                follower,
                is_trump: false,
            })
        };
        let mut all: Vec<Split> = (0..=MOST_RANKS as u8).flat_map(with).collect();
        all.sort_by_key(|split| split.key());
        all
    }

    pub fn key(self) -> [u8; 4] {
        [self.shorter(), self.leader, self.follower, self.is_trump.into()]
    }

    /// The same cards with the other player on lead.
    pub fn flipped(self) -> Self {
        Self { leader: self.follower, follower: self.leader, ..self }
    }

    pub fn len(self) -> usize {
        (self.leader + self.follower).into()
    }

    pub fn shorter(self) -> u8 {
        self.leader.min(self.follower)
    }

    /// The number of its sunk patterns: C(2m, m) if the shorter hand has m cards.
    pub fn patterns(self) -> usize {
        (1..=usize::from(self.shorter())).fold(1, |ways, cards| ways * (4 * cards - 2) / cards)
    }
}

/// The splits of the suits, in the order of [`Split::key`]. The hands are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub [Split; SUITS]);

impl Shape {
    pub fn tricks(&self) -> usize {
        self.0.iter().map(|split| usize::from(split.leader)).sum()
    }

    /// Its positions, counted in every order of the suits that have equal splits.
    pub fn volume(&self) -> usize {
        self.0.iter().map(|split| split.patterns()).product()
    }

    /// Whether a table with this endgame has it. One with no trumps has the judge's 20-card game.
    pub fn is_covered(&self, endgame: usize) -> bool {
        let is_judges = |split: &Split| split.len() <= JUDGE_RANKS && !split.is_trump;
        self.tricks() <= endgame || self.0.iter().all(is_judges)
    }

    /// The same with one suit as trumps, or `None` if the splits would then be out of order.
    fn with_trump(mut self, suit: usize) -> Option<Self> {
        let is_last_of_its_split = self.0.get(suit + 1) != Some(&self.0[suit]);
        self.0[suit].is_trump = true;
        is_last_of_its_split.then_some(self)
    }

    /// A place for each shape of at most `tricks`. With trumps, each has four, by the trump suit.
    pub fn places(tricks: usize, has_trumps: bool) -> Vec<Option<Shape>> {
        let shapes = Self::all(tricks).into_iter();
        match has_trumps {
            true => shapes.flat_map(|shape| each_suit(|suit| shape.with_trump(suit))).collect(),
            false => shapes.map(Some).collect(),
        }
    }

    /// Every shape of at most `tricks` that has no trumps, in dictionary order.
    pub fn all(tricks: usize) -> Vec<Shape> {
        let (splits, mut shapes) = (Split::all(), Vec::new());
        Shape([splits[0]; SUITS]).extend(0, &splits, [tricks as u8; 2], &mut shapes);
        shapes
    }

    /// The shapes that a table with this endgame has, by rising number of tricks.
    pub fn covered(endgame: usize, has_trumps: bool) -> Vec<Shape> {
        let shapes = Self::places(endgame.max(2 * JUDGE_RANKS), has_trumps).into_iter().flatten();
        let mut shapes = Vec::from_iter(shapes.filter(|shape| shape.is_covered(endgame)));
        shapes.sort_by_key(Shape::tricks);
        shapes
    }

    /// Chooses the splits from `suit` on, while the players have `room` for so many more cards.
    fn extend(mut self, suit: usize, splits: &[Split], room: [u8; 2], shapes: &mut Vec<Self>) {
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
