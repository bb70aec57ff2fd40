//! How the dealer's turn ends.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::seven::cards::{Card, Hand, LIMIT};
use crate::seven::state::Deck;

/// The chances of each way in which the dealer ends. They add up to 1.
#[derive(Debug, Default, Serialize)]
pub struct DealerEndings {
    /// Each total on which he can stop ahead, rising, with its chance.
    pub ahead: Vec<(f64, f64)>,
    /// He passes 7½.
    pub bust: f64,
    /// The deck runs out before he is ahead.
    pub runs_out: f64,
}

/// How the dealer ends if the player stands on `hand`, with `deck` left to draw.
pub fn dealer_endings(hand: &Hand, deck: &Deck) -> DealerEndings {
    let mut endings = DealerEndings::default();
    // By his total and the cards left, the chance that he comes to it.
    let mut reached = BTreeMap::from([((0, deck.0), 1.0)]);
    while let Some(((halves, left), chance)) = reached.pop_first() {
        let total = halves as f64 / 2.0;
        if halves > LIMIT {
            endings.bust += chance;
        } else if halves > hand.halves() {
            match endings.ahead.last_mut().filter(|(last, _)| *last == total) {
                Some((_, sum)) => *sum += chance,
                None => endings.ahead.push((total, chance)),
            }
        } else if Deck(left).size() == 0 {
            endings.runs_out += chance;
        } else {
            for card in Card::ALL {
                let Some((share, rest)) = Deck(left).after(card) else { continue };
                *reached.entry((halves + card.halves(), rest.0)).or_default() += chance * share;
            }
        }
    }
    endings
}
