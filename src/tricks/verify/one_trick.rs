//! Plays one trick on real cards, by the plain rules.
//!
//! Every legal card is tried unless the result can no longer matter. No list of moves, lemma or
//! bound is used, here or by the caller. Only the order of the replies is a guess.

use crate::tricks::canonical::pattern::places;
use crate::tricks::canonical::{Class, Sunk, pattern, patterns};
use crate::tricks::cards::Variant;
use crate::tricks::limits::SUITS;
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
    let trump = position.trump_number();
    let if_won = Class::new(patterns(position.hand, position.against), trump);
    let if_lost = Class::new(patterns(position.against, position.hand), trump);
    let (mut best, mut best_discard) = (floor, trump.unwrap_or(0));
    for suit in 0..SUITS {
        let is_trump = trump == Some(suit);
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
                        true => if_lost.with(suit, sunk(others, rest, is_trump)),
                        false => if_won.with(suit, sunk(rest, others, is_trump)),
                    }) as i8;
                    if is_refuted_by(if takes { left - next } else { 1 + next }) {
                        break;
                    }
                }
            } else {
                let if_won = if_won.with(suit, sunk(rest, 0, is_trump));
                let if_lost = if_lost.with(suit, sunk(0, rest, is_trump));
                'discards: for are_lowest in [true, false] {
                    for other in (0..SUITS).map(|turn| (best_discard + turn) % SUITS) {
                        let (held, low) = (theirs[other], lowest(theirs[other]));
                        for reply in from_the_top(if are_lowest { low } else { held ^ low }) {
                            let (others, ruffs) = (held ^ reply, trump == Some(other));
                            let next = value(match ruffs {
                                true => if_lost.with(other, sunk(others, mine[other], true)),
                                false => if_won.with(other, sunk(mine[other], others, false)),
                            }) as i8;
                            if is_refuted_by(if ruffs { left - next } else { 1 + next }) {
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
fn sunk(leader: u16, follower: u16, is_trump: bool) -> Sunk {
    Sunk::of(pattern(leader, follower), is_trump)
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
