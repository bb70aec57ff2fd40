//! Lists the classes that a diagram covers.

use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::canonical::shape::{Shape, Split};
use crate::tricks::canonical::{Class, Sunk, multiset};
use crate::tricks::limits::{SUITS, each_suit};

/// Each shape, with the number of classes before it, and the number of all.
pub struct Classes(Vec<(u64, Shape)>, u64);

/// Suits of one split are interchangeable, so their patterns form a multiset.
fn runs(shape: &Shape) -> impl Iterator<Item = (usize, u64)> {
    let ways = |run: &[Split]| multiset::large_count(run[0].patterns() as u64, run.len());
    shape.0.chunk_by(|a, b| a == b).map(move |run| (run.len(), ways(run)))
}

/// The classes of one shape: each suit's patterns, and which suit is trumps.
pub struct Group {
    pub patterns: [Vec<Pattern>; SUITS],
    pub trump: Option<usize>,
}

impl Classes {
    pub fn new(endgame: usize, has_trumps: bool) -> Self {
        let shapes = Shape::covered(endgame, has_trumps);
        let mut classes = Self(Vec::with_capacity(shapes.len()), 0);
        for shape in shapes {
            classes.0.push((classes.1, shape));
            classes.1 += runs(&shape).map(|(_, ways)| ways).product::<u64>();
        }
        classes
    }

    pub fn class(&self, entry: u64) -> Class {
        let (start, shape) = &self.0[self.0.partition_point(|&(start, _)| start <= entry) - 1];
        let ordinals = multiset::ordinals(entry - start, runs(shape));
        Class(each_suit(|suit| Sunk(Sunk::first(shape.0[suit]).0 + ordinals[suit] as u16)))
    }

    /// The first entry of each shape, and its tricks.
    pub fn groups(&self) -> Vec<(u64, usize)> {
        self.0.iter().map(|(start, shape)| (*start, shape.tricks())).collect()
    }

    pub fn len(&self) -> u64 {
        self.1
    }

    pub fn group(&self, number: usize) -> Group {
        let Shape(splits) = self.0[number].1;
        let patterns = splits.map(|split| Sunk::all(split).map(Sunk::pattern).collect());
        Group { patterns, trump: splits.iter().position(|split| split.is_trump) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::tricks::canonical::sorted;

    #[test]
    fn the_classes_are_as_many_as_known_and_all_differ() {
        let counts = |has_trumps| [10, 12, 13].map(|k| Classes::new(k, has_trumps).len());
        assert_eq!(counts(false), [3_703_668, 47_630_025, 160_058_349]);
        assert_eq!(counts(true), [14_172_114, 186_104_774, 630_770_663]);
        for classes in [Classes::new(8, false), Classes::new(7, true)] {
            let class = |number| sorted(classes.class(number).0).map(|sunk| sunk.0);
            let distinct: HashSet<_> = (0..classes.len()).map(class).collect();
            assert_eq!(distinct.len() as u64, classes.len());
        }
    }
}
