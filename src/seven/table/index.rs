//! Numbers the cases of a deck, and finds the case of a number.
//!
//! Each first card has a plane. Its rows are the counts of faces, 1, 2 and 3, and its
//! columns the counts of 4 to 7, each read as a number in mixed radix.

use crate::seven::cards::{Card, KINDS};
use crate::seven::state::{Case, Deck};

pub const ROW_KINDS: usize = 4;

/// The numbering of every first card with every part of one deck.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    deck: Deck,
    /// What one more card of each kind adds to the row or the column.
    steps: [u32; KINDS],
    rows: u32,
    columns: u32,
}

/// Where a case is: its entry, and its row and column counted through all planes.
pub struct Slot {
    pub entry: u32,
    pub row: u32,
    pub column: u32,
}

impl Index {
    /// `None` if the entries would not fit 32 bits.
    pub fn new(deck: Deck) -> Option<Self> {
        let mut steps = [0; KINDS];
        let mut sides = [1u32; 2];
        for kind in (0..KINDS).rev() {
            let side = &mut sides[kind / ROW_KINDS];
            steps[kind] = *side;
            *side = side.checked_mul(deck.0[kind] + 1)?;
        }
        let [rows, columns] = sides;
        rows.checked_mul(columns)?.checked_mul(KINDS as u32)?;
        Some(Self { deck, steps, rows, columns })
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    /// The number of decks, which is the size of a plane.
    pub fn decks(&self) -> usize {
        self.rows() * self.columns()
    }

    pub fn entries(&self) -> usize {
        KINDS * self.decks()
    }

    /// What one more card of this kind adds to a deck's number.
    pub fn stride(&self, kind: usize) -> usize {
        self.steps[kind] as usize * if kind < ROW_KINDS { self.columns() } else { 1 }
    }

    /// The place of a first card's kind with so many of each kind, and whether the index has them.
    #[inline(always)]
    pub fn slot(&self, first: u32, counts: [u32; KINDS]) -> (Slot, bool) {
        let (mut sums, mut fits) = ([0u32; 2], (first as usize) < KINDS);
        for (kind, count) in counts.into_iter().enumerate() {
            let sum = &mut sums[kind / ROW_KINDS];
            (*sum, fits) = (
                sum.wrapping_add(count.wrapping_mul(self.steps[kind])),
                fits & (count <= self.deck.0[kind]),
            );
        }
        let [plane, row, column] = if fits { [first, sums[0], sums[1]] } else { [0; 3] };
        let row = plane * self.rows + row;
        (
            Slot { entry: row * self.columns + column, row, column: plane * self.columns + column },
            fits,
        )
    }

    /// The case of an entry below [`Self::entries`].
    #[inline]
    pub fn case(&self, entry: usize) -> Case {
        let mut rest = entry as u32;
        let mut counts = [0; KINDS];
        for (count, most) in counts.iter_mut().zip(self.deck.0).rev() {
            (rest, *count) = (rest / (most + 1), rest % (most + 1));
        }
        Case { first: Card::ALL[rest as usize], deck: Deck(counts) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_goes_to_its_case_and_back() {
        for deck in [Deck::FULL, Deck([0; 8]), Deck([3, 0, 11, 1, 0, 2, 5, 1])] {
            let index = Index::new(deck).unwrap();
            for entry in 0..index.entries() {
                let Case { first, deck } = index.case(entry);
                assert_eq!(index.slot(first.kind() as u32, deck.0).0.entry as usize, entry);
            }
        }
    }
}
