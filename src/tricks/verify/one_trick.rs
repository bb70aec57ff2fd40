//! Plays one trick on real cards, by the plain rules.
//!
//! Every legal card is tried unless the result can no longer matter. No list of moves, lemma or
//! bound is used, here or by the caller. Only the order of the replies is a guess.

use crate::tricks::canonical::pattern::places;
use crate::tricks::canonical::{Class, Sunk, pattern};
use crate::tricks::cards::Variant;
use crate::tricks::limits::{SUITS, each_suit};
use crate::tricks::position::Position;

/// The leader's tricks, or `floor` if he has no more than that. `value` gives the tricks of
/// whoever leads the next trick, in the class that this one leaves.
#[inline(always)]
pub fn best_lead<G: Variant>(
    position: &Position<G>,
    floor: i8,
    mut value: impl FnMut(Class) -> u8,
) -> i8 {
    let (mine, theirs) = (position.hand.suits(), position.against.suits());
    let left = position.tricks() as i8 - 1;
    // A trick changes only one suit or two, so the others keep their part of the class.
    let if_won = Class(each_suit(
        #[inline(always)]
        |suit| sunk(mine[suit], theirs[suit]),
    ));
    let if_lost = Class(each_suit(
        #[inline(always)]
        |suit| sunk(theirs[suit], mine[suit]),
    ));
    let (mut best, mut best_discard) = (floor, 0);
    for suit in 0..SUITS {
        for led in places(mine[suit]).map(|place| 1u16 << place) {
            let (rest, mut worst) = (mine[suit] ^ led, i8::MAX);
            // Whether the lead is now known to be no better than an earlier one.
            let mut is_refuted_by = |tricks: i8| {
                worst = worst.min(tricks);
                worst <= best
            };
            if theirs[suit] != 0 {
                let likely = lowest(theirs[suit] & !(led - 1)) | lowest(theirs[suit]);
                for reply in from_the_top(likely).chain(from_the_top(theirs[suit] ^ likely)) {
                    let others = theirs[suit] ^ reply;
                    let takes = reply > led;
                    let next = value(match takes {
                        true => if_lost.with(suit, sunk(others, rest)),
                        false => if_won.with(suit, sunk(rest, others)),
                    }) as i8;
                    if is_refuted_by(if takes { left - next } else { 1 + next }) {
                        break;
                    }
                }
            } else {
                let after_lead = if_won.with(suit, sunk(rest, 0));
                'discards: for are_lowest in [true, false] {
                    for other in (0..SUITS).map(|turn| (best_discard + turn) % SUITS) {
                        let (held, low) = (theirs[other], lowest(theirs[other]));
                        for reply in from_the_top(if are_lowest { low } else { held ^ low }) {
                            let next =
                                value(after_lead.with(other, sunk(mine[other], held ^ reply)));
                            if is_refuted_by(1 + next as i8) {
                                best_discard = other;
                                break 'discards;
                            }
                        }
                    }
                }
            }
            best = best.max(worst);
        }
    }
    if left < 0 { 0 } else { best }
}

#[inline(always)]
fn sunk(leader: u16, follower: u16) -> Sunk {
    Sunk::of(pattern(leader, follower))
}

#[inline(always)]
fn lowest(cards: u16) -> u16 {
    cards & cards.wrapping_neg()
}

/// Each card as its own bit.
#[inline(always)]
fn from_the_top(mut cards: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let card = 1 << cards.checked_ilog2()?;
        cards ^= card;
        Some(card)
    })
}
