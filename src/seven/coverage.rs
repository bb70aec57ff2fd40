//! What a table may cover, and what is too big.

use super::cards::KINDS;
use super::index::Index;
use super::state::Deck;
use crate::table::TooBig;

/// Rounding multiplies a count of orderings by up to 200.
const MOST_ORDERINGS: u128 = u128::MAX / 200;

/// What a table covers: any first card, with any part of one deck.
///
/// The default is the 40-card deck.
#[derive(Clone, Copy, Debug)]
pub struct Coverage(pub(super) Index);

impl Coverage {
    /// Covers every part of `deck`.
    ///
    /// # Errors
    ///
    /// The deck has too many orderings to count in 128 bits, or generating its table
    /// would take more than 1 GB of memory.
    pub fn new(deck: Deck) -> Result<Self, TooBig> {
        let choices = deck.0.map(|count| f64::from(count) + 1.0);
        let [rows, columns] =
            [&choices[..4], &choices[4..]].map(|side| side.iter().product::<f64>());
        let decks = rows * columns;
        // No two decks of one size differ in the most plentiful kind alone.
        let widest_layer = decks / choices.into_iter().fold(1.0, f64::max);
        let bytes = 1.2 * decks + 512.0 * (rows + columns);
        // Per deck: its chances, its place, and a float in each of the 16 planes being fitted.
        let memory = 104.0 * decks + 1088.0 * widest_layer + 10.0 * bytes;

        let reason = match Index::new(deck).filter(|_| memory <= TooBig::MEMORY_LIMIT) {
            None => TooBig::memory_reason(memory),
            Some(index) if is_countable(deck) => return Ok(Self(index)),
            Some(_) => "the deck has too many orderings to solve exactly in 128 bits".into(),
        };
        Err(TooBig { entries: KINDS as f64 * decks, bytes, reason })
    }
}

impl Default for Coverage {
    fn default() -> Self {
        Self::new(Deck::FULL).expect("the 40-card deck is within the limits")
    }
}

/// Builds the multinomial a card at a time. It only grows, so the first excess is final.
fn is_countable(deck: Deck) -> bool {
    let copies = deck.0.into_iter().flat_map(|count| 1..=u128::from(count));
    let orderings = (1..).zip(copies).try_fold(1u128, |orderings, (size, copy)| {
        let more =
            (orderings / copy).checked_mul(size)?.checked_add(orderings % copy * size / copy)?;
        (more <= MOST_ORDERINGS).then_some(more)
    });
    orderings.is_some()
}
