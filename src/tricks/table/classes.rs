//! Lists the classes that a table of format 2 covers.

use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::canonical::shape::{Shape, Split};
use crate::tricks::canonical::{Sunk, multiset};
use crate::tricks::limits::SUITS;

/// Each shape, with the number of classes before it, and the number of all.
pub struct Classes(Vec<(u64, Shape)>, u64);

/// Suits of one split are interchangeable, so their patterns form a multiset.
fn runs(shape: &Shape) -> impl Iterator<Item = (usize, u64)> {
    let ways = |run: &[Split]| multiset::large_count(run[0].patterns() as u64, run.len());
    shape.0.chunk_by(|a, b| a == b).map(move |run| (run.len(), ways(run)))
}

impl Classes {
    pub fn new(endgame: usize) -> Self {
        let mut classes = Self(Vec::new(), 0);
        for shape in Shape::covered(endgame) {
            classes.0.push((classes.1, shape));
            classes.1 += runs(&shape).map(|(_, ways)| ways).product::<u64>();
        }
        classes
    }

    pub fn len(&self) -> u64 {
        self.1
    }

    /// The patterns of the class with this number, which is below [`Self::len`].
    pub fn patterns(&self, class: u64) -> [Pattern; SUITS] {
        let (start, shape) = &self.0[self.0.partition_point(|&(start, _)| start <= class) - 1];
        let ordinals = multiset::ordinals(class - start, runs(shape));
        std::array::from_fn(|at| Sunk(Sunk::first(shape.0[at]).0 + ordinals[at] as u16).pattern())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::tricks::canonical::{Class, sorted};

    #[test]
    fn the_classes_are_as_many_as_known_and_all_differ() {
        assert_eq!(
            [10, 12, 13].map(|k| Classes::new(k).len()),
            [3_703_668, 47_630_025, 160_058_349]
        );
        let classes = Classes::new(8);
        let class = |number| sorted(Class::new(classes.patterns(number)).0).map(|sunk| sunk.0);
        let distinct: HashSet<_> = (0..classes.len()).map(class).collect();
        assert_eq!(distinct.len() as u64, classes.len());
    }
}
