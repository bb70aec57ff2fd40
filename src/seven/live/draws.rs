//! The 240 sets of cards that stay within 7½: all that a player or a dealer can draw.
//!
//! `build.rs` compiles this file too.

use std::sync::LazyLock;

use crate::points::values::{HALVES, KINDS, LIMIT};

/// Arrays by draw have this size, so that any `u8` is a valid id in them.
pub const IDS: usize = 256;
/// The id of every set of cards that busts.
pub const BUST: u8 = u8::MAX;

/// A set of cards, whatever their order.
#[derive(Clone, Copy, Default)]
pub struct Draw {
    pub counts: [u8; KINDS],
    /// Its own id. Ids go up with the total, from the empty draw at 0.
    pub id: u8,
    /// The id of the draw with one more card of each kind.
    pub next: [u8; KINDS],
    /// The id of the draw with one card of the kind `last` fewer, which has `repeats` of it.
    pub parent: u8,
    pub last: u8,
    pub repeats: u8,
    pub size: u8,
    /// In half points.
    pub total: u8,
    /// How many of its own cards are of a kind that would now bust it.
    pub busters_held: u8,
    /// The distinct orders in which its cards can come.
    pub orders: u32,
    /// `repeats`, `busters_held` and `orders`, since converting them would take a fifth of a search.
    pub floats: [f64; 3],
}

/// The lowest kind that busts a total, or [`KINDS`] if none does.
pub fn lowest_buster(total: usize) -> usize {
    HALVES.iter().filter(|&&halves| total + halves <= LIMIT).count()
}

pub static DRAWS: LazyLock<Vec<Draw>> = LazyLock::new(|| {
    let mut draws = vec![Draw { orders: 1, ..Draw::default() }];
    for total in 1..=LIMIT {
        for parent in draws.clone() {
            // Adding kinds in rising order makes each set once.
            for (kind, halves) in HALVES.iter().enumerate().skip(parent.last.into()) {
                if usize::from(parent.total) + halves == total {
                    draws.push(extended(&parent, kind, draws.len()));
                }
            }
        }
    }
    for at in 0..draws.len() {
        let Draw { repeats, busters_held, orders, .. } = draws[at];
        draws[at].floats = [repeats.into(), busters_held.into(), orders.into()];
        draws[at].next = std::array::from_fn(|kind| {
            let mut counts = draws[at].counts;
            counts[kind] += 1;
            draws[at..].iter().find(|draw| draw.counts == counts).map_or(BUST, |draw| draw.id)
        });
    }
    draws
});

fn extended(parent: &Draw, kind: usize, id: usize) -> Draw {
    let mut counts = parent.counts;
    counts[kind] += 1;
    let (size, total) = (parent.size + 1, parent.total + HALVES[kind] as u8);
    Draw {
        counts,
        id: id as u8,
        next: [BUST; KINDS],
        parent: parent.id,
        last: kind as u8,
        repeats: parent.counts[kind],
        size,
        total,
        busters_held: counts[lowest_buster(total.into())..].iter().sum(),
        orders: parent.orders * u32::from(size) / u32::from(counts[kind]),
        floats: [0.0; 3],
    }
}
