//! What a table may cover, and what is too big.

use std::fmt;

use super::solve::{Chances, Counts};
use crate::seven::cards::KINDS;
use crate::seven::state::Deck;
use crate::seven::table::estimate::FactorPair;
use crate::seven::table::index::{Index, ROW_KINDS};
use crate::table::TooBig;

/// Rounding multiplies a count of orderings by up to 200.
const MOST_ORDERINGS: u128 = u128::MAX / 200;

/// What a table covers: any first card, with any part of one deck.
///
/// The default is the 40-card deck.
#[derive(Clone, Copy, Debug)]
pub struct Coverage(pub(crate) Index);

impl Coverage {
    /// Covers every part of `deck`.
    ///
    /// # Errors
    ///
    /// The deck has too many orderings to count in 128 bits, or generating its table
    /// would take more than 1 GB of memory.
    pub fn new(deck: Deck) -> Result<Self, TooBig> {
        let [decks, file, memory] = sizes(deck);
        let reason = match Index::new(deck).filter(|_| memory <= TooBig::MEMORY_LIMIT) {
            None => TooBig::memory_reason(memory),
            Some(index) if is_countable(deck) => return Ok(Self(index)),
            Some(_) => "the deck has too many orderings to solve exactly in 128 bits".into(),
        };
        Err(TooBig { entries: KINDS as f64 * decks, bytes: file, reason })
    }

    /// The deck of which it covers every part.
    pub fn deck(&self) -> Deck {
        self.0.deck()
    }

    pub(crate) fn memory(&self) -> usize {
        let [.., memory] = sizes(self.deck());
        memory as usize
    }
}

/// Groups and low bits for a deck's eight entries, as measured on the 40-card deck.
const FILE_PER_DECK: f64 = 1.2;
const FILE_PER_ROW_OR_COLUMN: f64 = (KINDS * size_of::<FactorPair>()) as f64;
/// Its chances, its two numbers in the layers, and a float in each plane being fitted.
const MEMORY_PER_DECK: f64 = (size_of::<Chances>() + 2 * 4 + 2 * KINDS * 4) as f64;
/// Two layers are held: the one being solved and the one before.
const MEMORY_PER_DECK_IN_LAYER: f64 = (2 * size_of::<(Counts, Chances)>()) as f64;
/// The factors exist as floats, as integers, in the payload and in the file.
const MEMORY_PER_FILE_BYTE: f64 = 10.0;

/// Estimates for the table of a deck: its decks, the bytes of its file, and the memory to make it.
/// They are floats, since any deck may be asked for.
fn sizes(deck: Deck) -> [f64; 3] {
    let choices = deck.0.map(|count| f64::from(count) + 1.0);
    let [rows, columns] =
        [&choices[..ROW_KINDS], &choices[ROW_KINDS..]].map(|side| side.iter().product::<f64>());
    let decks = rows * columns;
    // No two decks of one size differ in the most plentiful kind alone.
    let widest_layer = decks / choices.into_iter().fold(1.0, f64::max);
    let file = FILE_PER_DECK * decks + FILE_PER_ROW_OR_COLUMN * (rows + columns);
    let memory = MEMORY_PER_DECK * decks
        + MEMORY_PER_DECK_IN_LAYER * widest_layer
        + MEMORY_PER_FILE_BYTE * file;
    [decks, file, memory]
}

/// What it covers, in words for people.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "any first card, with any part of the deck {}", self.deck())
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
