//! Numbers the sunk patterns and the shapes.

use std::fmt::Debug;

use crate::tricks::canonical::pattern::{Pattern, places};
use crate::tricks::canonical::shape::{SPLITS, Shape, Split};
use crate::tricks::limits::LONGEST_ENDGAME;

pub struct Numbering {
    /// The sunk patterns, by split and then in rising order.
    pub sunk: Vec<Pattern>,
    /// For every pattern, the number of its sunk form.
    numbers: Vec<u16>,
}

fn split_of(pattern: Pattern) -> Split {
    let [leader, follower] = [pattern.leader(), pattern.follower()].map(u16::count_ones);
    Split { leader: leader as usize, follower: follower as usize }
}

/// The pattern with the longer hand's surplus, its lowest cards, moved below all others.
fn sunk(pattern: Pattern) -> Pattern {
    let Split { leader, follower } = split_of(pattern);
    if leader < follower {
        return sunk(pattern.flipped()).flipped();
    }
    let surplus = places(pattern.leader()).take(leader - follower).zip(0..);
    let core = surplus.fold(pattern, |core, (place, gone)| core.without(place - gone));
    Pattern(((core.0 + 1) << (leader - follower)) - 1)
}

pub fn constant(name: &str, element: &str, values: &[impl Debug]) -> String {
    format!("static {name}: [{element}; {}] = {values:?};\n", values.len())
}

impl Numbering {
    pub fn new() -> Self {
        let forms: Vec<Pattern> =
            (0..Pattern::END as u16).map(|bits| sunk(Pattern(bits.max(1)))).collect();
        let mut sunk = forms.clone();
        sunk.sort_by_cached_key(|&pattern| (split_of(pattern).key(), pattern));
        sunk.dedup();
        let mut numbers = vec![0; Pattern::END];
        (0..).zip(&sunk).for_each(|(number, pattern)| numbers[usize::from(pattern.0)] = number);
        Self { sunk, numbers: forms.iter().map(|form| numbers[usize::from(form.0)]).collect() }
    }

    pub fn number(&self, pattern: Pattern) -> u16 {
        self.numbers[usize::from(pattern.0)]
    }

    pub fn sunk_form(&self, pattern: Pattern) -> Pattern {
        self.sunk[usize::from(self.number(pattern))]
    }

    pub fn source(&self) -> String {
        let by_split = self.sunk.chunk_by(|&a, &b| split_of(a) == split_of(b)).enumerate();
        let numbers =
            by_split.flat_map(|(split, all)| (0..all.len()).map(move |at| [split, all.len(), at]));
        let (pair_starts, triple_starts) = shape_starts();
        [
            constant("SUNK_BY_PATTERN", "u16", &self.numbers),
            constant("PATTERNS", "u16", &self.sunk.iter().map(|sunk| sunk.0).collect::<Vec<_>>()),
            constant("NUMBERS", "[u16; 3]", &numbers.collect::<Vec<_>>()),
            constant("PAIR_STARTS", "u16", &pair_starts),
            constant("TRIPLE_STARTS", "u16", &triple_starts),
        ]
        .concat()
    }
}

/// Two steps from a shape to its number, both modulo 2^16. The start of its first two splits,
/// plus its third, finds a start in the second list, and that plus its tricks is the number.
fn shape_starts() -> (Vec<u16>, Vec<u16>) {
    let splits = Split::all();
    let number = |split: Split| splits.partition_point(|other| other.key() < split.key());
    let (mut pairs, mut triples) = (vec![None; SPLITS * SPLITS], Vec::new());
    let narrow = |number: usize| u16::try_from(number).expect("there are under 2^16 shapes");
    for (at, shape) in Shape::all(LONGEST_ENDGAME).iter().enumerate() {
        let [a, b, c, _] = shape.0.map(number);
        let start =
            *pairs[a * SPLITS + b].get_or_insert(narrow(triples.len()).wrapping_sub(c as u16));
        let triple = usize::from(start.wrapping_add(c as u16));
        triples.resize(triple + 1, 0);
        triples[triple] = narrow(at).wrapping_sub(shape.tricks() as u16);
    }
    (pairs.into_iter().map(Option::unwrap_or_default).collect(), triples)
}
