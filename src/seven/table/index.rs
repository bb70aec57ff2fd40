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
    headroom: Packed,
    swapped_steps: Packed,
}

/// A number for each kind, two to a word, so that one operation serves both.
///
/// ```text
/// word           0      1      2      3
/// low half     faces    2      4      6
/// high half      1      3      5      7
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Packed([u64; 4]);

/// The top bit of each half.
const GUARDS: u64 = 1 << 63 | 1 << 31;
const _: () = assert!(Deck::MOST_OF_A_KIND < 1 << 31, "no count reaches its guard bit");

impl Packed {
    #[inline(always)]
    pub fn new(numbers: [u32; KINDS]) -> Self {
        // `array::map` is not always inlined into a caller's crate, and then takes a third of a probe.
        let pair = |kind: usize| u64::from(numbers[kind]) | u64::from(numbers[kind + 1]) << 32;
        Self([pair(0), pair(2), pair(4), pair(6)])
    }

    /// From two words of four 16-bit numbers each, faces lowest.
    #[inline(always)]
    pub fn from_quarters([low, high]: [u64; 2]) -> Self {
        let spread = |pair: u32| (u64::from(pair) | u64::from(pair) << 16) & 0xFFFF_0000_FFFF;
        Self([low, low >> 32, high, high >> 32].map(|word| spread(word as u32)))
    }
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
        let headroom = Packed(Packed::new(deck.0).0.map(|word| !GUARDS - word));
        let swapped_steps = Packed(Packed::new(steps).0.map(|word| word.rotate_left(32)));
        Some(Self { deck, steps, rows, columns, headroom, swapped_steps })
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

    /// `None` if `deck` has more of a card than the index's.
    #[inline(always)]
    pub fn slot(&self, first: Card, Packed(deck): Packed) -> Option<Slot> {
        // Adding sets a count's guard bit if there are too many of that card.
        let guards = (0..deck.len()).fold(0, |all, at| all | (self.headroom.0[at] + deck[at]));
        // The steps' halves are swapped, so the top half of a product sums counts times steps.
        let product = |at: usize| deck[at].wrapping_mul(self.swapped_steps.0[at]);
        let sum = |at: usize| (product(at).wrapping_add(product(at + 1)) >> 32) as u32;
        let (row, column) = (sum(0), sum(2));
        (guards & GUARDS == 0).then(|| {
            let plane = first.kind() as u32;
            let row = plane * self.rows + row;
            Slot { entry: row * self.columns + column, row, column: plane * self.columns + column }
        })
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
                assert_eq!(index.slot(first, Packed::new(deck.0)).unwrap().entry as usize, entry);
            }
        }
    }
}
