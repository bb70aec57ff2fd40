//! The constants with which Orko's table numbers its positions.

use crate::shape::{COLOURS, MOST_RANKS, MOST_TRICKS, binomial, shapes};

pub fn source() -> String {
    let (first_shapes, shape_starts) = shape_starts();
    let entries: Vec<u64> = (0..=MOST_TRICKS)
        .map(|tricks| shapes(tricks).iter().map(|shape| shape.positions()).sum())
        .collect();
    let multisets: Vec<[u32; COLOURS]> =
        (0..2048).map(|kinds| std::array::from_fn(|place| multisets(kinds, place))).collect();
    [
        constant("ENTRIES", "u32", &entries),
        constant("MULTISETS", "[u32; COLOURS]", &multisets),
        constant("PATTERN_KEYS", "u32", &pattern_keys()),
        constant("FIRST_SHAPES", "u32", &first_shapes),
        constant("SHAPE_STARTS", "u32", &shape_starts),
    ]
    .concat()
}

fn constant(name: &str, element: &str, values: &[impl std::fmt::Debug]) -> String {
    format!("static {name}: [{element}; {}] = {values:?};\n", values.len())
}

/// The multisets of `place + 1` things of so many kinds. Summed over the places of a sorted
/// multiset, with each thing for `kinds`, it is that multiset's rank.
fn multisets(kinds: usize, place: usize) -> u32 {
    binomial(kinds + place, place + 1).try_into().unwrap_or(u32::MAX)
}

/// For each pattern, from the highest bits down: its length (4 bits), the leader's share (4),
/// the number of patterns in that class (12) and its rank among them (12).
fn pattern_keys() -> Vec<usize> {
    let mut keys = vec![0];
    for length in 0..=MOST_RANKS {
        let mut ranks = [0; MOST_RANKS + 1];
        for leader in 0..1u32 << length {
            let share = leader.count_ones() as usize;
            keys.push(
                length << 28
                    | share << 24
                    | (binomial(length, share) as usize) << 12
                    | ranks[share],
            );
            ranks[share] += 1;
        }
    }
    keys
}

/// Two steps from a shape to its first entry. The rank of its lengths finds a stretch of the
/// second list, in which its first three shares are a number in mixed radix.
fn shape_starts() -> (Vec<usize>, Vec<u64>) {
    let mut stretches = vec![None; multisets(MOST_RANKS + 1, COLOURS - 1) as usize];
    let (mut starts, mut start) = (Vec::new(), 0);
    for shape in shapes(MOST_TRICKS) {
        let lengths: u32 = (0..COLOURS).map(|place| multisets(shape.0[place].0, place)).sum();
        let (shares, size) =
            shape.0[..COLOURS - 1].iter().fold((0, 1), |(rank, size), (length, share)| {
                (rank * (length + 1) + share, size * (length + 1))
            });
        let stretch = *stretches[lengths as usize].get_or_insert_with(|| {
            starts.resize(starts.len() + size, 0);
            starts.len() - size
        });
        starts[stretch + shares] = start;
        start += shape.positions();
    }
    (stretches.into_iter().map(Option::unwrap_or_default).collect(), starts)
}
