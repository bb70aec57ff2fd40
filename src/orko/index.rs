//! Numbers the canonical positions with no keys stored, and finds the position of a number.
//!
//! A position's number is the start of its shape, plus its colours' patterns in mixed radix.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::layout::{Layout, Pattern, sorted};
use super::shape::{COLOURS, MOST_TRICKS, Shape, binomial, shapes};

// Defines the ranking constants. `build.rs` says what each holds.
include!(concat!(env!("OUT_DIR"), "/ranking.rs"));

/// The number of positions in a table with this endgame, if there can be such a table.
pub fn entries(endgame: usize) -> Option<usize> {
    ENTRIES.get(endgame).map(|&entries| entries as usize)
}

/// The place of a sorted list of small numbers among all such lists.
#[inline(always)]
pub fn multiset_rank(numbers: [usize; COLOURS]) -> usize {
    (0..COLOURS).map(|place| MULTISETS[numbers[place]][place]).sum::<u32>() as usize
}

/// The position's number, or `None` if no table can cover it.
#[inline(always)]
pub fn entry(layout: Layout) -> Option<usize> {
    let keys = sorted(layout.0.map(|pattern| PATTERN_KEYS[usize::from(pattern.0) % Pattern::END]));
    let lengths = keys.map(|key| (key >> 28) as usize);
    let shares = keys.map(|key| (key >> 24 & 15) as usize);
    if lengths.iter().sum::<usize>() > 2 * MOST_TRICKS {
        return None;
    }
    // The hands are equal, so the last share follows from the others.
    let shares_rank = (shares[0] * (lengths[1] + 1) + shares[1]) * (lengths[2] + 1) + shares[2];
    let shape = *FIRST_SHAPES.get(multiset_rank(lengths))? as usize + shares_rank;

    let mut entry = *SHAPE_STARTS.get(shape)?;
    // `weight` is the radix of the current run of one class, and `place` the place within it.
    let (mut weight, mut place) = (1, 0);
    for colour in 0..COLOURS {
        let (patterns, rank) = (keys[colour] >> 12 & 0xFFF, keys[colour] & 0xFFF);
        entry += weight * MULTISETS[rank as usize % MULTISETS.len()][place];
        let run_goes_on = keys.get(colour + 1).is_some_and(|next| next >> 24 == keys[colour] >> 24);
        let run_ways = MULTISETS[patterns as usize % MULTISETS.len()][place];
        (weight, place) =
            select_unpredictable(run_goes_on, (weight, place + 1), (weight * run_ways, 0));
    }
    Some(entry as usize)
}

/// The inverse of [`entry`], for the positions of one table.
pub struct Inverse(Vec<(Shape, Range<usize>)>);

impl Inverse {
    pub fn new(endgame: usize) -> Self {
        let mut end = 0;
        let with_entries = |shape: Shape| {
            let start = end;
            end += shape.positions() as usize;
            (shape, start..end)
        };
        Self(shapes(endgame).into_iter().map(with_entries).collect())
    }

    /// The entries with each number of tricks, in the 20-card game and then outside it.
    pub fn stages(&self) -> impl Iterator<Item = (u8, Range<usize>)> {
        self.0
            .chunk_by(|(a, _), (b, _)| (a.is_judges(), a.tricks()) == (b.is_judges(), b.tricks()))
            .map(|stage| {
                (stage[0].0.tricks() as u8, stage[0].1.start..stage[stage.len() - 1].1.end)
            })
    }

    /// The layout of one of the table's entries.
    pub fn layout(&self, entry: usize) -> Layout {
        let (shape, entries) = &self.0[self.0.partition_point(|(_, entries)| entries.end <= entry)];
        let mut rest = (entry - entries.start) as u64;
        let mut layout = Layout([Pattern::new(0, 0); COLOURS]);
        let mut first = 0;
        for (run, ways) in shape.runs() {
            let mut multiset = (rest % ways) as u32;
            for (place, &(length, share)) in run.iter().enumerate().rev() {
                let rank = MULTISETS.partition_point(|counts| counts[place] <= multiset) - 1;
                multiset -= MULTISETS[rank][place];
                layout.0[first + place] = pattern(length, share, rank as u64);
            }
            (rest, first) = (rest / ways, first + run.len());
        }
        layout
    }
}

/// The pattern that has `rank` smaller ones in its class.
fn pattern(length: usize, mut share: usize, mut rank: u64) -> Pattern {
    let mut leader = 0;
    for card in (0..length).rev() {
        let without_card = binomial(card, share);
        if rank >= without_card {
            (leader, rank, share) = (leader | 1 << card, rank - without_card, share - 1);
        }
    }
    Pattern::new(length as u32, leader)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_go_to_their_layouts_and_back() {
        let inverse = Inverse::new(MOST_TRICKS);
        let embedded = entries(8).unwrap();
        let ends = inverse.0.iter().flat_map(|(_, entries)| [entries.start, entries.end - 1]);
        for number in (0..embedded).chain(ends) {
            let mut layout = inverse.layout(number);
            layout.0.rotate_left(number % COLOURS);
            assert_eq!(entry(layout), Some(number));
        }
    }

    #[test]
    fn the_positions_are_as_many_as_known() {
        let with_tricks = |tricks| {
            let all = shapes(tricks).into_iter();
            all.filter(|shape| shape.tricks() == tricks).map(|shape| shape.positions()).sum::<u64>()
        };
        let known =
            [3, 21, 126, 747, 4180, 22_752, 116_518, 569_468, 2_647_262, 11_800_224, 50_471_362];
        assert_eq!((1..=11).map(with_tricks).collect::<Vec<_>>(), known);
        assert_eq!(entries(0), Some(70_618));
    }
}
