//! Numbers the cases of a deck, and finds the case of a number.
//!
//! Each first card has a plane. Its rows are the counts of faces, 1, 2 and 3, and its
//! columns the counts of 4 to 7, each read as a number in mixed radix.

use super::cards::{Card, KINDS};
use super::state::{Case, Deck};

const ROW_KINDS: usize = 4;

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
#[derive(Clone, Copy, Default)]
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

    /// `None` if the case has more of a card than the deck.
    #[inline(always)]
    pub fn slot(&self, case: &Case) -> Option<Slot> {
        let mut sides = [0; 2];
        for (kind, &count) in case.deck.0.iter().enumerate() {
            if count > self.deck.0[kind] {
                return None;
            }
            sides[kind / ROW_KINDS] += count * self.steps[kind];
        }
        Some(self.slot_at(case.first, sides))
    }

    #[inline(always)]
    fn slot_at(&self, first: Card, [row, column]: [u32; 2]) -> Slot {
        let plane = first.kind() as u32;
        let row = plane * self.rows + row;
        Slot { entry: row * self.columns + column, row, column: plane * self.columns + column }
    }

    /// `None` if a row or a column can be too large for a lane.
    pub fn packed(&self) -> Option<PackedIndex> {
        let pack = |numbers: &[u32]| {
            numbers.iter().rfold(0, |word, &number| word << 16 | u64::from(number))
        };
        let sides = [0..ROW_KINDS, ROW_KINDS..KINDS];
        (self.rows.max(self.columns) < 1 << 15).then(|| PackedIndex {
            index: *self,
            limits: sides.clone().map(|side| pack(&self.deck.0[side]) | GUARDS),
            steps: sides.map(|side| {
                self.steps[side].iter().fold(0, |word, &step| word << 16 | u64::from(step))
            }),
        })
    }

    /// The case of an entry below [`Self::entries`].
    pub fn case(&self, entry: usize) -> Case {
        let mut rest = entry as u32;
        let mut counts = [0; KINDS];
        for (count, most) in counts.iter_mut().zip(self.deck.0).rev() {
            (rest, *count) = (rest / (most + 1), rest % (most + 1));
        }
        Case { first: Card::ALL[rest as usize], deck: Deck(counts) }
    }
}

/// A deck's counts, all below 2^15, in the 16-bit lanes of two words, faces lowest.
pub type PackedDeck = [u64; 2];

const GUARDS: u64 = 0x8000_8000_8000_8000;

/// The same numbering with one subtraction and one multiplication for four counts.
pub struct PackedIndex {
    index: Index,
    /// Subtracting a deck clears a lane's guard bit if it has too many of that card.
    limits: [u64; 2],
    /// In reverse order, so that the top lane of a product sums counts times steps.
    steps: [u64; 2],
}

impl PackedIndex {
    #[inline(always)]
    pub fn slot(&self, first: Card, deck: PackedDeck) -> Option<Slot> {
        let is_covered = (self.limits[0] - deck[0]) & (self.limits[1] - deck[1]) & GUARDS == GUARDS;
        let side = |side: usize| (deck[side].wrapping_mul(self.steps[side]) >> 48) as u32;
        is_covered.then(|| self.index.slot_at(first, [side(0), side(1)]))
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
                assert_eq!(index.slot(&index.case(entry)).unwrap().entry as usize, entry);
            }
        }
    }
}
