//! The constants with which a table of format 1 numbers its positions.

use super::numbering::constant;
use crate::canonical::multiset;
use crate::canonical::pattern::{COLOURS, MOST_RANKS};
use crate::format1::shape::{MOST_TRICKS, binomial, shapes};

pub fn source() -> String {
    let (first_shapes, shape_starts) = shape_starts();
    let entries: Vec<u64> = (0..=MOST_TRICKS)
        .map(|tricks| shapes(tricks).iter().map(|shape| shape.positions()).sum())
        .collect();
    [
        constant("ENTRIES", "u32", &entries),
        constant("PATTERN_KEYS", "u32", &pattern_keys()),
        constant("FIRST_SHAPES", "u32", &first_shapes),
        constant("SHAPE_STARTS", "u32", &shape_starts),
    ]
    .concat()
}

/// For each pattern, from the highest bits down: its length (4 bits), the leader's cards (4),
/// the number of patterns in that part (12) and its ordinal among them (12).
fn pattern_keys() -> Vec<usize> {
    let mut keys = vec![0];
    for length in 0..=MOST_RANKS {
        let mut ordinals = [0; MOST_RANKS + 1];
        for leader in 0..1u32 << length {
            let held = leader.count_ones() as usize;
            keys.push(
                length << 28
                    | held << 24
                    | (binomial(length, held) as usize) << 12
                    | ordinals[held],
            );
            ordinals[held] += 1;
        }
    }
    keys
}

/// Two steps from a shape to its first entry. The ordinal of its lengths finds a stretch of the
/// second list, in which its first three counts of the leader's cards are a number in mixed radix.
fn shape_starts() -> (Vec<usize>, Vec<u64>) {
    let mut stretches = vec![None; multiset::count(MOST_RANKS + 1, COLOURS) as usize];
    let (mut starts, mut start) = (Vec::new(), 0);
    for shape in shapes(MOST_TRICKS) {
        let lengths = multiset::ordinal(shape.0.map(|(length, _)| length));
        let (held, size) =
            shape.0[..COLOURS - 1].iter().fold((0, 1), |(ordinal, size), (length, held)| {
                (ordinal * (length + 1) + held, size * (length + 1))
            });
        let stretch = *stretches[lengths].get_or_insert_with(|| {
            starts.resize(starts.len() + size, 0);
            starts.len() - size
        });
        starts[stretch + held] = start;
        start += shape.positions();
    }
    (stretches.into_iter().map(Option::unwrap_or_default).collect(), starts)
}
