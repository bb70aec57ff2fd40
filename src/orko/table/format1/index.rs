//! Numbers the canonical positions with no keys stored, and finds the position of a number.
//!
//! A position's number is the start of its shape, plus its colours' patterns in mixed radix.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::shape::{MOST_TRICKS, Shape, binomial, shapes};
use crate::orko::canonical::pattern::{COLOURS, Pattern};
use crate::orko::canonical::{multiset, sorted};

// Defines the constants that `src/build/orko/format1.rs` describes.
include!(concat!(env!("OUT_DIR"), "/format1.rs"));

/// The number of positions in a table with this endgame, if there can be such a table.
pub fn entries(endgame: usize) -> Option<usize> {
    ENTRIES.get(endgame).map(|&entries| entries as usize)
}

/// The position's number, or `None` if no table can cover it.
#[inline(always)]
pub fn entry(patterns: [Pattern; COLOURS]) -> Option<usize> {
    let keys = sorted(patterns.map(|pattern| PATTERN_KEYS[usize::from(pattern.0) % Pattern::END]));
    let lengths = keys.map(|key| (key >> 28) as usize);
    let held = keys.map(|key| (key >> 24 & 15) as usize);
    if lengths.iter().sum::<usize>() > 2 * MOST_TRICKS {
        return None;
    }
    // The hands are equal, so the last colour's part follows from the others.
    let held_number = (held[0] * (lengths[1] + 1) + held[1]) * (lengths[2] + 1) + held[2];
    let shape = *FIRST_SHAPES.get(multiset::ordinal(lengths))? as usize + held_number;

    let mut entry = *SHAPE_STARTS.get(shape)?;
    // `weight` is the radix of the current run of one part, and `within` counts along it.
    let (mut weight, mut within) = (1, 0);
    for colour in 0..COLOURS {
        let (patterns, ordinal) = (keys[colour] >> 12 & 0xFFF, keys[colour] & 0xFFF);
        entry += weight * multiset::count(ordinal as usize, within + 1);
        let run_goes_on = keys.get(colour + 1).is_some_and(|next| next >> 24 == keys[colour] >> 24);
        let run_ways = multiset::count(patterns as usize, within + 1);
        (weight, within) =
            select_unpredictable(run_goes_on, (weight, within + 1), (weight * run_ways, 0));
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

    pub fn len(&self) -> u64 {
        self.0.last().map_or(0, |(_, entries)| entries.end as u64)
    }

    /// The patterns of one of the table's entries.
    pub fn patterns(&self, entry: usize) -> [Pattern; COLOURS] {
        let (shape, entries) = &self.0[self.0.partition_point(|(_, entries)| entries.end <= entry)];
        let (mut rest, mut ordinals, mut first) = ((entry - entries.start) as u64, [0; COLOURS], 0);
        for (run, ways) in shape.runs() {
            multiset::fill(&mut ordinals[first..first + run.len()], (rest % ways) as u32);
            (rest, first) = (rest / ways, first + run.len());
        }
        std::array::from_fn(|at| pattern(shape.0[at].0, shape.0[at].1, ordinals[at] as u64))
    }
}

/// The pattern that has `ordinal` smaller ones in its part.
fn pattern(length: usize, mut held: usize, mut ordinal: u64) -> Pattern {
    let mut leader = 0;
    for card in (0..length).rev() {
        let without_card = binomial(card, held);
        if ordinal >= without_card {
            (leader, ordinal, held) = (leader | 1 << card, ordinal - without_card, held - 1);
        }
    }
    Pattern::new(length as u32, leader)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_go_to_their_patterns_and_back() {
        let inverse = Inverse::new(MOST_TRICKS);
        let embedded = entries(8).unwrap();
        let ends = inverse.0.iter().flat_map(|(_, entries)| [entries.start, entries.end - 1]);
        for number in (0..embedded).chain(ends) {
            let mut patterns = inverse.patterns(number);
            patterns.rotate_left(number % COLOURS);
            assert_eq!(entry(patterns), Some(number));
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
