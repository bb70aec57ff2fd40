//! The quick player that finishes imagined games: a small neural network that rates each card.
//!
//! ```text
//! a suit's rows ─┬─► first half, clipped at 0 ─► sum of the suits ─► mixing ─┐
//!                └─► second half, for the cards of that suit ────────────────┤
//! the rows of the face-up card, and those of the card ───────────────────────┴─► clipped ─► rating
//! ```
//!
//! It only adds and multiplies, in a fixed order, so every machine gets the same.

use super::features::{CARD_ROWS, Features, SUIT_ROWS};
use super::state::{Score, State};
use crate::base::cpu;
use crate::tricks::Side;
use crate::tricks::limits::SUITS;
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

pub const WIDTH: usize = 32;
/// Where the rows of each layer start, after those of the cards.
pub const MIXING: usize = CARD_ROWS;
pub const OF_SUITS: usize = MIXING + WIDTH;
pub const ROWS: usize = OF_SUITS + 2 * SUIT_ROWS;
/// A file has each weight as a little-endian `i16`, of which this many make 1.
pub const ONE: f32 = 4096.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, times: f32, other: &Self) {
        for at in 0..WIDTH {
            self.0[at] += times * other.0[at];
        }
    }

    #[inline(always)]
    pub fn clipped(mut self) -> Self {
        for number in &mut self.0 {
            *number = if *number > 0.0 { *number } else { 0.0 };
        }
        self
    }

    /// In eight lanes, as the processor adds.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (a, b) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                lanes[lane] += a[lane] * b[lane];
            }
        }
        // Left to see through this sum, the compiler takes two lanes at a time throughout.
        let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

pub struct Policy(pub Vec<Row>);

/// A game to be finished for one side, against an opponent who keeps to a policy.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub state: State,
    pub side: Side,
    pub opponent: &'a Policy,
}

/// What the cards of one turn share. Loops reuse one, as WebAssembly is slow to clear or move it.
pub struct Shared {
    /// Both halves of each suit.
    pub suits: [[Row; 2]; SUITS],
    pub sum: Row,
    mixed: Row,
}

impl Shared {
    pub const ZERO: Self =
        Self { suits: [[Row::ZERO; 2]; SUITS], sum: Row::ZERO, mixed: Row::ZERO };
}

impl Policy {
    pub fn read(file: &[u8]) -> Self {
        let mut rows = vec![Row::ZERO; ROWS];
        for (weight, bytes) in rows.iter_mut().flat_map(|row| &mut row.0).zip(file.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*bytes)) / ONE;
        }
        Self(rows)
    }

    /// Overwrites all of `shared`, for a new turn.
    #[inline(always)]
    pub fn prepare(&self, features: &Features, shared: &mut Shared) {
        let rows = &self.0[..ROWS];
        let (mut sum, mut mixed) = (Row::ZERO, Row::ZERO);
        for (suit, halves) in shared.suits.iter_mut().enumerate() {
            let (mut first, mut second) = (Row::ZERO, Row::ZERO);
            features.suit_rows(
                suit,
                #[inline(always)]
                |row| {
                    first.add(1.0, &rows[OF_SUITS + 2 * row]);
                    second.add(1.0, &rows[OF_SUITS + 2 * row + 1]);
                },
            );
            sum.add(1.0, &first.clipped());
            *halves = [first, second];
        }
        shared.sum = sum;
        for row in features.prize_rows() {
            mixed.add(1.0, &rows[row]);
        }
        for (&times, row) in shared.sum.0.iter().zip(&rows[MIXING..OF_SUITS]) {
            mixed.add(times, row);
        }
        shared.mixed = mixed;
    }

    /// A card's last layer, and its rating: the logarithm of its odds of being played.
    #[inline(always)]
    pub fn rate(&self, features: &Features, shared: &Shared, card: Card) -> (Row, f32) {
        let (rows, (inputs, output)) = (&self.0[..ROWS], features.card_rows(card));
        let mut layer = shared.mixed;
        layer.add(1.0, &shared.suits[card.suit() as usize][1]);
        for row in inputs {
            layer.add(1.0, &rows[row]);
        }
        layer = layer.clipped();
        (layer, layer.dot(&rows[output]))
    }

    /// Those of the choices, in order.
    #[inline(always)]
    pub fn ratings(&self, features: &Features, shared: &mut Shared) -> Vec<f32> {
        self.prepare(features, shared);
        let mut ratings = Vec::with_capacity(features.choices.len());
        for card in features.choices {
            ratings.push(self.rate(features, shared, card).1);
        }
        ratings
    }

    /// The card with the highest rating, or `None` once the stock is gone.
    #[inline(always)]
    pub fn choose(&self, state: &State, shared: &mut Shared) -> Option<Card> {
        let features = Features::new(state)?;
        let (mut best, mut highest) = (features.choices.cards().next()?, f32::MIN);
        if features.choices.len() > 1 {
            self.prepare(&features, shared);
            for card in features.choices {
                let rating = self.rate(&features, shared, card).1;
                (best, highest) = if rating > highest { (card, rating) } else { (best, highest) };
            }
        }
        Some(best)
    }

    /// Plays for the side of each game until the stock is gone.
    pub fn play_out(&self, games: &mut [Game]) {
        cpu::with_wide_vectors(
            #[inline(always)]
            || {
                let mut shared = Shared::ZERO;
                for Game { state, side, opponent } in games.iter_mut() {
                    let of = |mover: Side| if mover == *side { self } else { *opponent };
                    while let Some(card) = of(state.mover).choose(state, &mut shared) {
                        state.play(card);
                    }
                }
            },
        );
    }

    /// Plays them out, and asks the solver for the tricks that count which each side ends with.
    pub fn finish(&self, games: &mut [Game], score: Score, solver: &Solver) -> Vec<u8> {
        self.play_out(games);
        let endings = Vec::from_iter(games.iter().map(|game| game.state.position));
        let ended = games.iter().zip(solver.answer_many(&endings));
        ended.map(|(game, tricks)| game.state.total_if(game.side, score, tricks)).collect()
    }
}

/// The chance of playing each card that has one of these ratings.
pub fn shares(mut ratings: Vec<f32>) -> Vec<f32> {
    // In WebAssembly, `f32::max` is a call.
    let max = |a: f32, b: f32| if a > b { a } else { b };
    let (highest, mut sum) = (ratings.iter().copied().fold(f32::MIN, max), 0.0);
    for rating in &mut ratings {
        // Nearly the exponential, which differs from machine to machine.
        *rating = (0..6).fold(1.0 + max(*rating - highest, -20.0) / 64.0, |x, _| x * x);
        sum += *rating;
    }
    ratings.into_iter().map(|odds| odds / sum).collect()
}
