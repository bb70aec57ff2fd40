//! Solves all positions of a shape at once, by trying every lead and every reply.
//!
//! No move is pruned, so the table is a check on the lemmas that the search relies on. A move
//! in one suit does the same whatever the other three hold. So with that suit's patterns as
//! rows, and all else as columns, a move is the least or the greatest of whole rows of bytes.

use std::collections::HashMap;

use crate::tricks::canonical::Sunk;
use crate::tricks::canonical::pattern::{Pattern, places};
use crate::tricks::canonical::shape::{Shape, Split};
use crate::tricks::limits::SUITS;

/// For each shape a box of values, with an axis for each suit and the last one fastest.
type Boxes = HashMap<Shape, Vec<u8>>;

/// The leader's tricks in every position of `shape`, given the boxes with a trick fewer.
pub fn solve(shape: &Shape, fewer: &Boxes) -> Vec<u8> {
    let mut best = vec![0; shape.volume()];
    for (suit, split) in shape.0.iter().enumerate().filter(|(_, split)| split.leader > 0) {
        let taken = match split.follower {
            0 => lead_into_void(shape, suit, fewer),
            _ => lead_and_follow(shape, suit, fewer),
        };
        combine(&mut best, &taken, u8::max);
    }
    best
}

fn lead_and_follow(shape: &Shape, suit: usize, fewer: &Boxes) -> Vec<u8> {
    let mut splits = shape.0;
    splits[suit].leader -= 1;
    splits[suit].follower -= 1;
    let after_winning = Rows::read(fewer, splits, suit, false);
    let after_losing = Rows::read(fewer, splits, suit, true);
    let mut worst = vec![0; after_winning.width];
    by_rows(shape, suit, |pattern, best| {
        best.fill(0);
        for led in places(pattern.leader()) {
            worst.fill(u8::MAX);
            for reply in places(pattern.follower()) {
                let rows = if reply > led { &after_losing } else { &after_winning };
                combine(&mut worst, rows.of(pattern.without_both(led, reply)), u8::min);
            }
            combine(best, &worst, u8::max);
        }
    })
}

/// The leader's cards of such a suit are all alike, so only the follower has a choice. He takes
/// the trick if he plays a trump.
fn lead_into_void(shape: &Shape, led: usize, fewer: &Boxes) -> Vec<u8> {
    let mut worst = vec![u8::MAX; shape.volume()];
    for suit in (0..SUITS).filter(|&suit| shape.0[suit].follower > 0) {
        let mut splits = shape.0;
        splits[led].leader -= 1;
        splits[suit].follower -= 1;
        let after = Rows::read(fewer, splits, suit, splits[suit].is_trump);
        let taken = by_rows(shape, suit, |pattern, worst| {
            worst.fill(u8::MAX);
            for discard in places(pattern.follower()) {
                combine(worst, after.of(pattern.without(discard)), u8::min);
            }
        });
        combine(&mut worst, &taken, u8::min);
    }
    worst
}

fn combine(values: &mut [u8], others: &[u8], choose: impl Fn(u8, u8) -> u8) {
    values.iter_mut().zip(others).for_each(|(value, &other)| *value = choose(*value, other));
}

/// The box in which `fill` has made the row of each pattern of one suit.
fn by_rows(shape: &Shape, suit: usize, mut fill: impl FnMut(Pattern, &mut [u8])) -> Vec<u8> {
    let (rows, columns) = offsets(shape.0, suit, false).1;
    let (mut values, mut row) = (vec![0; shape.volume()], vec![0; columns.len()]);
    for (sunk, start) in Sunk::all(shape.0[suit]).zip(rows) {
        fill(sunk.pattern(), &mut row);
        columns.iter().zip(&row).for_each(|(column, &value)| values[start + column] = value);
    }
    values
}

/// The present leader's tricks, this one included, by what is left of one suit after it.
struct Rows {
    values: Vec<u8>,
    width: usize,
}

impl Rows {
    /// `splits` are those after the trick, as its leader sees them.
    fn read(fewer: &Boxes, splits: [Split; SUITS], suit: usize, is_lost: bool) -> Self {
        let (shape, (rows, columns)) = offsets(splits, suit, is_lost);
        let (next, left) = (&fewer[&shape], shape.tricks() as u8);
        let mut values = Vec::with_capacity(next.len());
        for start in rows {
            let row = columns.iter().map(|column| next[start + column]);
            values.extend(row.map(|value| if is_lost { left - value } else { 1 + value }));
        }
        Self { values, width: columns.len() }
    }

    fn of(&self, pattern: Pattern) -> &[u8] {
        &self.values[Sunk::of(pattern, false).numbers().ordinal * self.width..][..self.width]
    }
}

/// The shape that has these splits, or their flips, and where in its box each pattern of
/// `suit` starts and each choice of the other three lies from there.
fn offsets(
    splits: [Split; SUITS],
    suit: usize,
    is_flipped: bool,
) -> (Shape, (Vec<usize>, Vec<usize>)) {
    let stored = splits.map(|split| if is_flipped { split.flipped() } else { split });
    let mut order = [0, 1, 2, 3];
    order.sort_by_key(|&axis| stored[axis].key());
    let along = |axis: usize| -> Vec<usize> {
        let faster = order.iter().rev().take_while(|&&other| other != axis);
        let stride: usize = faster.map(|&other| stored[other].patterns()).product();
        // Flipping complements every pattern, which reverses their order.
        let last = stored[axis].patterns() - 1;
        (0..=last)
            .map(|ordinal| stride * if is_flipped { last - ordinal } else { ordinal })
            .collect()
    };
    let mut columns = vec![0];
    for steps in (0..SUITS).filter(|&axis| axis != suit).map(along) {
        let mut wider = Vec::with_capacity(columns.len() * steps.len());
        columns.iter().for_each(|start| wider.extend(steps.iter().map(|step| start + step)));
        columns = wider;
    }
    (Shape(order.map(|axis| stored[axis])), (along(suit), columns))
}
