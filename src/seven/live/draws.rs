//! The 240 sets of cards that stay within 7½: all that a player or a dealer can draw.

use std::sync::LazyLock;

use crate::seven::cards::{HALVES, KINDS, LIMIT};
use crate::seven::state::Deck;

/// Arrays by draw have this size, so that any `u8` is a valid id in them.
pub const IDS: usize = 256;
/// The id of every set of cards that busts.
const BUST: u8 = u8::MAX;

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
}

/// The lowest kind that busts a total, or [`KINDS`] if none does.
pub fn lowest_buster(total: usize) -> usize {
    HALVES.iter().filter(|&&halves| total + halves <= LIMIT).count()
}

static DRAWS: LazyLock<Vec<Draw>> = LazyLock::new(|| {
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
    }
}

/// The draws that one deck has the cards for, by rising total.
pub struct Possible {
    draws: [&'static Draw; IDS],
    /// How many of them stay within each total.
    ends: [usize; LIMIT + 1],
}

impl Possible {
    #[inline(always)]
    pub fn new(deck: &Deck) -> Self {
        const GUARDS: u64 = 0x8080_8080_8080_8080;
        // A byte for each kind. Subtracting clears its guard bit if the deck has too few.
        let stock = u64::from_le_bytes(deck.0.map(|count| count.min(127) as u8)) | GUARDS;
        let mut possible = Self { draws: [&DRAWS[0]; IDS], ends: [0; LIMIT + 1] };
        let mut found = 0;
        for draw in DRAWS.iter() {
            possible.draws[found] = draw;
            found += usize::from((stock - u64::from_le_bytes(draw.counts)) & GUARDS == GUARDS);
            possible.ends[usize::from(draw.total)] = found;
        }
        possible
    }

    #[inline(always)]
    pub fn within(&self, total: usize) -> &[&'static Draw] {
        &self.draws[..self.ends[total]]
    }

    /// Those of exactly this total, which must be above 0.
    #[inline(always)]
    pub fn totalling(&self, total: usize) -> &[&'static Draw] {
        &self.draws[self.ends[total - 1]..self.ends[total]]
    }
}

/// Whether a dealer who draws all that is left stays level with the player or below him.
#[inline(always)]
pub fn dealer_runs_out(deck: &Deck, start: usize, hand: &Draw) -> bool {
    let whole: u64 = deck.0.iter().zip(HALVES).map(|(&count, h)| u64::from(count) * h as u64).sum();
    whole <= start as u64 + 2 * u64::from(hand.total)
}
