//! Converts a table of format 1, which has four bits for every position, with nothing sunk or shared.
//!
//! A position's number there is the start of its layout, plus its suits' patterns in mixed radix.

use std::collections::HashMap;

use super::encode::Encoder;
use crate::tricks::canonical::pattern::{Pattern, places};
use crate::tricks::canonical::shape::Shape;
use crate::tricks::canonical::{Sunk, multiset, sorted};
use crate::tricks::limits::{JUDGE_RANKS, SUITS};
use crate::tricks::table::nibbles::nibble;

const LONGEST_IN_FORMAT_1: u8 = 12;

/// For each suit, its cards and the leader's, sorted.
type Layout = [(usize, usize); SUITS];

fn layout(shape: &Shape) -> Layout {
    sorted(shape.0.map(|split| (split.len(), split.leader.into())))
}

/// Each run of like suits, with the number of ways to give them patterns.
fn runs(layout: &Layout) -> impl Iterator<Item = (usize, u64)> {
    let ways = |(cards, held), suits| multiset::large_count(multiset::binomial(cards, held), suits);
    layout.chunk_by(|a, b| a == b).map(move |run| (run.len(), ways(run[0], run.len())))
}

/// The number of a position within its layout.
fn number(layout: &Layout, patterns: [Pattern; SUITS]) -> u64 {
    let key = |pattern: Pattern| {
        let held = places(pattern.leader()).zip(1..);
        let ordinal: u64 = held.map(|(place, held)| multiset::binomial(place as usize, held)).sum();
        (pattern.len(), pattern.leader().count_ones(), ordinal)
    };
    let (mut number, mut weight, mut suits) = (0, 1, sorted(patterns.map(key)).into_iter());
    for (length, ways) in runs(layout) {
        let run = (1..=length).zip(&mut suits);
        number += weight * run.map(|(size, key)| multiset::large_count(key.2, size)).sum::<u64>();
        weight *= ways;
    }
    number
}

/// Today's payload with the same values, unless the old one does not fit its endgame.
pub fn convert(endgame: u8, payload: &[u8]) -> Option<Vec<u8>> {
    let shapes =
        Shape::covered(Some(endgame).filter(|&it| it <= LONGEST_IN_FORMAT_1)?.into(), false);
    let is_larger = |shape: &Shape| shape.0.iter().any(|split| split.len() > JUDGE_RANKS);
    let mut order =
        Vec::from_iter(shapes.iter().map(|it| (is_larger(it), it.tricks(), layout(it))));
    order.sort_unstable();
    let (mut starts, mut entries) = (HashMap::new(), 0);
    for (.., layout) in order {
        starts.insert(layout, entries);
        entries += runs(&layout).map(|(_, ways)| ways).product::<u64>();
    }
    let mut encoder = (entries.div_ceil(2) == payload.len() as u64).then(Encoder::default)?;
    for shape in shapes {
        let (layout, suits) =
            (layout(&shape), shape.0.map(|split| Vec::from_iter(Sunk::all(split))));
        let value = |mut at: usize| {
            let mut patterns = [Pattern(1); SUITS];
            for (pattern, all) in patterns.iter_mut().zip(&suits).rev() {
                (*pattern, at) = (all[at % all.len()].pattern(), at / all.len());
            }
            nibble(payload, (starts[&layout] + number(&layout, patterns)) as usize)
        };
        encoder.add(&shape, &(0..shape.volume()).map(value).collect::<Option<Vec<_>>>()?);
    }
    encoder.finish(false)
}
