//! Turns an entry into real cards.

use crate::base::random::Random;
use crate::tricks::hand::Hand;
use crate::tricks::limits::{MOST_RANKS, SUITS};
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::table::listing::Entry;

/// In each suit.
const GAPS: usize = 2;

/// A position of the entry, with random gaps between its values and its suits shuffled.
#[inline(always)]
pub fn scattered<G: Notation>(entry: Entry, random: &mut Random) -> Position<G> {
    let mut order = [0, 1, 2, 3];
    random.shuffle_first(SUITS - 1, &mut order);
    let (mut hand, mut against) = ([0; SUITS], [0; SUITS]);
    for suit in 0..SUITS {
        let pattern = entry.patterns[order[suit]];
        let mut draws = random.below(u64::MAX).to_le_bytes().into_iter().map(u32::from);
        let mut up_to = |most: u32| draws.next().map_or(0, |byte| byte * (most + 1) / 256);
        let (mut mine, mut theirs, mut length) =
            (pattern.leader(), pattern.follower(), pattern.len());
        for _ in 0..GAPS {
            let (below, width) = ((1 << up_to(length)) - 1, up_to(MOST_RANKS as u32 - length));
            let opened = |cards: u16| cards & below | (cards & !below) << width;
            (mine, theirs, length) = (opened(mine), opened(theirs), length + width);
        }
        (hand[suit], against[suit]) = (mine, theirs);
    }
    let trump = order.iter().position(|&suit| entry.trump == Some(suit)).map(|suit| G::SUITS[suit]);
    Position { trump, hand: Hand::from_suits(hand), against: Hand::from_suits(against), led: None }
}
