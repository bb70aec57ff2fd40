//! Format 1: four bits for every position, with nothing sunk or shared. Only old files have it.
//!
//! A position's number is the start of its layout, plus its suits' patterns in mixed radix.

use super::listing::{Entry, Group, Listing};
use super::nibbles::nibble;
use crate::tricks::canonical::pattern::{Pattern, places};
use crate::tricks::canonical::shape::Shape;
use crate::tricks::canonical::{multiset, sorted};
use crate::tricks::limits::{JUDGE_RANKS, SUITS, each_suit};

/// What the generator of this format covered at most.
const LONGEST_IN_FORMAT_1: u8 = 12;

/// The length of a suit, and how many of its cards the leader holds.
type Part = (usize, usize);

/// The parts of the suits, in rising order, after what else orders the file: whether they are
/// outside the 20-card game, and their tricks. So every table is the start of each larger one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Layout(bool, usize, [Part; SUITS]);

/// The number of ways to choose `k` things out of `n`.
fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, chosen| ways * n.saturating_sub(chosen) as u64 / (chosen as u64 + 1))
}

impl Layout {
    fn new(parts: [Part; SUITS]) -> Self {
        let is_larger = parts.iter().any(|&(length, _)| length > JUDGE_RANKS);
        Self(is_larger, parts.iter().map(|&(_, held)| held).sum(), sorted(parts))
    }

    /// The runs of suits of one part, each with its length and the number of ways to fill it.
    /// Suits of one part are interchangeable, so their patterns form a multiset.
    fn runs(&self) -> impl Iterator<Item = (usize, u64)> {
        let ways = |run: &[Part]| multiset::large_count(binomial(run[0].0, run[0].1), run.len());
        self.2.chunk_by(|a, b| a == b).map(move |run| (run.len(), ways(run)))
    }
}

/// Each layout of a table, with the number of entries before it, and the number of all.
#[derive(Clone)]
pub struct Index(Vec<(u64, Layout)>, u64);

impl Index {
    /// `None` if the payload does not fit the endgame.
    pub fn new(endgame: u8, payload: &[u8]) -> Option<Self> {
        let parts = |shape: Shape| shape.0.map(|split| (split.len(), split.leader.into()));
        let shapes = Shape::covered(endgame.min(LONGEST_IN_FORMAT_1).into(), false).into_iter();
        let mut layouts: Vec<Layout> = shapes.map(parts).map(Layout::new).collect();
        layouts.sort();
        let mut index = Self(Vec::new(), 0);
        for layout in layouts {
            index.0.push((index.1, layout));
            index.1 += layout.runs().map(|(_, ways)| ways).product::<u64>();
        }
        (endgame <= LONGEST_IN_FORMAT_1 && index.1.div_ceil(2) == payload.len() as u64)
            .then_some(index)
    }

    /// `None` outside the table.
    #[inline(never)]
    pub fn probe(&self, payload: &[u8], patterns: [Pattern; SUITS]) -> Option<u8> {
        let part =
            |pattern: Pattern| (pattern.len() as usize, pattern.leader().count_ones() as usize);
        let suits = sorted(patterns.map(|pattern| (part(pattern), ordinal(pattern))));
        let layout = Layout::new(suits.map(|(part, _)| part));
        let at = self.0.binary_search_by_key(&layout, |&(_, layout)| layout).ok()?;
        let (mut entry, mut weight, mut suits) = (self.0[at].0, 1, suits.into_iter());
        for (length, ways) in layout.runs() {
            let run = (1..=length).zip(&mut suits);
            entry += weight
                * run.map(|(size, (_, kind))| multiset::large_count(kind, size)).sum::<u64>();
            weight *= ways;
        }
        nibble(payload, entry as usize)
    }
}

impl Listing for Index {
    fn groups(&self) -> Vec<(u64, usize)> {
        self.0.iter().map(|&(start, Layout(_, tricks, _))| (start, tricks)).collect()
    }

    fn len(&self) -> u64 {
        self.1
    }

    fn entry(&self, entry: u64) -> Entry {
        let (start, layout) = &self.0[self.0.partition_point(|&(start, _)| start <= entry) - 1];
        let ordinals = multiset::ordinals(entry - start, layout.runs());
        let patterns = each_suit(|at| pattern(layout.2[at], ordinals[at] as u64));
        Entry { patterns, trump: None }
    }

    fn group(&self, number: usize) -> Group {
        let all = |part: Part| (0..binomial(part.0, part.1)).map(|at| pattern(part, at)).collect();
        Group { patterns: self.0[number].1.2.map(all), trump: None }
    }
}

/// The number of smaller patterns in its part.
fn ordinal(pattern: Pattern) -> u64 {
    places(pattern.leader()).zip(1..).map(|(place, held)| binomial(place as usize, held)).sum()
}

/// The inverse of [`ordinal`].
fn pattern((length, mut held): Part, mut ordinal: u64) -> Pattern {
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
    fn the_positions_are_as_many_as_known_and_each_reads_its_own_entry() {
        let payload: Vec<u8> = (0..372_265u32).map(|at| (at % 251) as u8).collect();
        let index = Index::new(8, &payload).unwrap();
        assert_eq!(index.len(), 744_530);
        for entry in 0..index.len() {
            let mut patterns = index.entry(entry).patterns;
            patterns.rotate_left(entry as usize % SUITS);
            assert_eq!(index.probe(&payload, patterns), nibble(&payload, entry as usize));
        }
    }
}
