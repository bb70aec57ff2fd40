//! Turns patterns into real cards.

use crate::base::random::Random;
use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::hand::{Hand, SUIT_BITS};
use crate::tricks::limits::{MOST_RANKS, SUITS};
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::table::listing::Entry;

/// In each suit.
const GAPS: usize = 2;

/// One suit's cards in each hand, with a bit for each.
#[derive(Clone, Copy)]
pub struct Holding {
    pub leader: u16,
    pub follower: u16,
}

/// Which real suit each suit of an entry becomes.
pub type Order = [u8; SUITS];

impl Holding {
    /// Cards of this pattern, with random gaps between their values.
    pub fn scattered(pattern: Pattern, random: &mut Random) -> Self {
        let (mut leader, mut follower, mut length) =
            (pattern.leader(), pattern.follower(), u64::from(pattern.len()));
        for _ in 0..GAPS {
            let below = (1 << random.below(length + 1)) - 1;
            let width = random.below(MOST_RANKS as u64 - length + 1);
            let opened = |cards: u16| cards & below | (cards & !below) << width;
            (leader, follower, length) = (opened(leader), opened(follower), length + width);
        }
        Self { leader, follower }
    }
}

pub fn random_order(random: &mut Random) -> Order {
    let mut order = [0, 1, 2, 3];
    random.shuffle_first(SUITS - 1, &mut order);
    order
}

#[inline(always)]
pub fn position<G: Notation>(
    suits: [Holding; SUITS],
    trump: Option<usize>,
    order: Order,
) -> Position<G> {
    let (mut hand, mut against) = (0, 0);
    for (Holding { leader, follower }, suit) in suits.into_iter().zip(order) {
        hand |= u64::from(leader) << (SUIT_BITS * usize::from(suit));
        against |= u64::from(follower) << (SUIT_BITS * usize::from(suit));
    }
    let trump = trump.map(|suit| G::SUITS[usize::from(order[suit]) % SUITS]);
    Position { trump, hand: Hand::of_bits(hand), against: Hand::of_bits(against), led: None }
}

/// A position of the entry, with random gaps between its values and its suits shuffled.
pub fn scattered<G: Notation>(entry: Entry, random: &mut Random) -> Position<G> {
    let suits = entry.patterns.map(|pattern| Holding::scattered(pattern, random));
    position(suits, entry.trump, random_order(random))
}
