//! What each card is worth.

use serde::{Deserialize, Serialize};

use crate::whist::cards::{Card, Whist};

/// Why the best card, and not its rival.
pub type Reason = crate::tricks::Reason<Whist>;

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The card.
    pub card: Card,
    /// The tricks that count which its player can expect in all, those taken so far included.
    pub tricks: f64,
    /// Their standard error. It leaves out that both players may play otherwise than imagined.
    pub error: f64,
    /// His chance of taking more than half of them.
    pub win: f64,
    /// The chance that it takes the trick in play, if the opponent beats it whenever he can. That is
    /// counted over all deals that fit, and so has no error.
    pub takes: f64,
}

/// What to play now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// A card with the best chance of winning, and of those one with the most tricks.
    pub best: Card,
    /// Whether the stock is gone, so that nothing is an estimate.
    pub exact: bool,
    /// The deals that were imagined, or at trick 13 all that fit. It is 0 if the advice is exact.
    pub samples: u32,
    /// Every legal card.
    pub moves: Vec<Move>,
    /// Why the best card is best.
    pub reason: Reason,
    /// While the stock lasts: the tricks that the face-up card is worth more than the blind one.
    pub worth: Option<f64>,
}

impl Move {
    /// The figures of a legal card.
    pub(super) fn of(moves: &[Self], card: Card) -> Self {
        *moves.iter().find(|it| it.card == card).unwrap_or(&moves[0])
    }
}
