//! Numbers the sunk patterns and the shapes.

use std::fmt::Debug;

use crate::tricks::canonical::pattern::{Pattern, places};
use crate::tricks::canonical::shape::{SPLITS, Shape, Split};
use crate::tricks::limits::LONGEST_ENDGAME;

pub struct Numbering {
    /// The sunk patterns, each with whether it is of the trump suit, by split and in rising order.
    pub sunk: Vec<(Pattern, bool)>,
    /// For every pattern, the number of its sunk form: in a side suit, and in the trump suit.
    numbers: [Vec<u16>; 2],
}

fn split_of((pattern, is_trump): (Pattern, bool)) -> Split {
    let [leader, follower] = [pattern.leader(), pattern.follower()].map(u16::count_ones);
    Split { leader: leader as u8, follower: follower as u8, is_trump }
}

/// The pattern with the longer hand's surplus, its lowest cards, moved below all others.
fn sunk(pattern: Pattern) -> Pattern {
    let Split { leader, follower, .. } = split_of((pattern, false));
    if leader < follower {
        return sunk(pattern.flipped()).flipped();
    }
    let surplus = places(pattern.leader()).take((leader - follower).into()).zip(0..);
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
        let order = |&suit: &(Pattern, bool)| (split_of(suit).key(), suit.0);
        let mut sunk = Vec::from_iter(forms.iter().flat_map(|&form| [(form, false), (form, true)]));
        sunk.sort_by_cached_key(order);
        sunk.dedup();
        let number = |suit| sunk.partition_point(|other| order(other) < order(&suit)) as u16;
        let numbers = [false, true]
            .map(|is_trump| forms.iter().map(|&form| number((form, is_trump))).collect());
        Self { sunk, numbers }
    }

    pub fn number(&self, pattern: Pattern, is_trump: bool) -> u16 {
        self.numbers[usize::from(is_trump)][usize::from(pattern.0)]
    }

    pub fn sunk_form(&self, pattern: Pattern) -> Pattern {
        self.sunk[usize::from(self.number(pattern, false))].0
    }

    pub fn source(&self) -> String {
        // Each split comes as a side suit's, and then as the trump suit's.
        let by_split = self.sunk.chunk_by(|&a, &b| split_of(a) == split_of(b)).enumerate();
        let numbers = Vec::from_iter(by_split.flat_map(|(split, all)| {
            (0..all.len()).map(move |at| [split / 2, all.len(), at, split % 2])
        }));
        let keys = Vec::from_iter(self.numbers[0].iter().map(|&sunk| {
            let [split, patterns, ordinal, _] = numbers[usize::from(sunk)];
            ((split << 21 | patterns << 10 | ordinal) as u32).to_le_bytes()
        }));
        // A gather reads four bytes, also of the last.
        let bytes =
            |starts: Vec<u16>| Vec::from_iter(starts.into_iter().chain([0]).map(u16::to_le_bytes));
        let patterns = Vec::from_iter(self.sunk.iter().map(|(pattern, _)| pattern.0));
        let (pair_starts, triple_starts) = shape_starts();
        [
            constant("SUNK_BY_PATTERN", "[u16; Pattern::END]", &self.numbers),
            constant("PATTERNS", "u16", &patterns),
            constant("NUMBERS", "[u16; 4]", &numbers),
            constant("KEYS", "[u8; 4]", &keys),
            constant("PAIR_STARTS", "[u8; 2]", &bytes(pair_starts)),
            constant("TRIPLE_STARTS", "[u8; 2]", &bytes(triple_starts)),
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
