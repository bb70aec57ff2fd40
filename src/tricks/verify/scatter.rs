//! Turns patterns into real cards.

use crate::base::Random;
use crate::tricks::canonical::Class;
use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::hand::{Hand, SUIT_BITS};
use crate::tricks::limits::{MOST_RANKS, SUITS};
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;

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

/// A position but for one suit, which is quickly added.
pub struct Partial {
    hands: [u64; 2],
    /// The real suits of the one that is missing, and of the trumps.
    missing: u32,
    trump: Option<u8>,
}

impl Partial {
    /// The last suit of the order is the one that is missing.
    pub fn new(suits: [Holding; SUITS - 1], trump: Option<usize>, order: Order) -> Self {
        let mut hands = [0, 0];
        for (Holding { leader, follower }, suit) in suits.into_iter().zip(order) {
            hands[0] |= u64::from(leader) << (SUIT_BITS * usize::from(suit));
            hands[1] |= u64::from(follower) << (SUIT_BITS * usize::from(suit));
        }
        Self { hands, missing: order[SUITS - 1].into(), trump: trump.map(|suit| order[suit]) }
    }

    /// Each suit goes so many `turns` past its place in the order.
    #[inline(always)]
    pub fn with<G: Notation>(&self, last: Holding, turns: u32) -> Position<G> {
        let whole = |others: u64, cards: u16| {
            let all = others | u64::from(cards) << (SUIT_BITS as u32 * self.missing);
            Hand::of_bits(all.rotate_left(SUIT_BITS as u32 * turns))
        };
        Position {
            trump: self.trump.map(|suit| G::SUITS[(usize::from(suit) + turns as usize) % SUITS]),
            hand: whole(self.hands[0], last.leader),
            against: whole(self.hands[1], last.follower),
            led: None,
        }
    }
}

/// A position of the class, with random gaps between its values and its suits shuffled.
pub fn scattered<G: Notation>(class: Class, random: &mut Random) -> Position<G> {
    let [suits @ .., last] = class.patterns().map(|pattern| Holding::scattered(pattern, random));
    Partial::new(suits, class.trump(), random_order(random)).with(last, 0)
}
