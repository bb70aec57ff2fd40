//! Tricks that a player is sure of, worked out for each suit alone. A slip here gives wrong
//! answers.
//!
//! The player plays each suit as a game of its own, in which the opponent chooses the next step.
//! `src/tricks/PROOFS.md` lists the steps, and proves that the four games' values add up.

use crate::tricks::canonical::pattern::{Pattern, places};

/// Sure tricks of the player whose cards are a pattern's set bits.
#[derive(Clone, Copy, Default)]
pub struct Sure {
    /// Whoever leads: the value of the suit's own game.
    pub always: u8,
    /// With the lead. He first cashes each suit in which his top cards draw all of the
    /// opponent's, and then plays the others for `always`. Cashed tricks count in their own
    /// suit, so the opponent's discards meanwhile earn nothing. With trumps, the sum holds only
    /// if he can begin by drawing them all.
    pub on_lead: u8,
}

/// By pattern.
pub fn of_every_pattern(is_trump: bool) -> Vec<Sure> {
    let mut all = vec![Sure::default()];
    for pattern in (1..Pattern::END as u16).map(Pattern) {
        let known = |shorter: Pattern| all[usize::from(shorter.0)];
        let always = always(pattern, is_trump, |shorter| known(shorter).always);
        let on_lead = on_lead(pattern, always, |shorter| known(shorter).on_lead);
        all.push(Sure { always, on_lead });
    }
    all
}

fn always(pattern: Pattern, is_trump: bool, known: impl Fn(Pattern) -> u8) -> u8 {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    if mine == 0 || theirs == 0 {
        return if is_trump { mine.count_ones() as u8 } else { 0 };
    }
    let trick = |my: u32, their: u32| u8::from(my > their) + known(pattern.without_both(my, their));
    let discards = |hand| places(hand).map(|place| known(pattern.without(place)));

    let i_lead =
        places(mine).filter_map(|my| places(theirs).map(|their| trick(my, their)).min()).max();
    let he_leads =
        places(theirs).filter_map(|their| places(mine).map(|my| trick(my, their)).max()).min();
    // A card played out of suit loses the trick, unless it is a trump.
    let he_discards = discards(theirs).map(|rest| u8::from(!is_trump) + rest).min();
    let i_discard = discards(mine).map(|rest| u8::from(is_trump) + rest).max();
    let (my_cards, their_cards) = (mine.count_ones(), theirs.count_ones());
    let i_discard = i_discard.filter(|_| my_cards > their_cards);
    let i_lead = i_lead.filter(|_| !is_trump || my_cards >= their_cards);
    [i_lead, he_leads, he_discards, i_discard].into_iter().flatten().min().unwrap_or(0)
}

/// Whether the leader has a top card for each of the follower's cards.
pub fn draws_all(pattern: Pattern) -> bool {
    let theirs = pattern.follower();
    pattern.len() - (u16::BITS - theirs.leading_zeros()) >= theirs.count_ones()
}

fn on_lead(pattern: Pattern, always: u8, known: impl Fn(Pattern) -> u8) -> u8 {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    if draws_all(pattern) {
        return mine.count_ones() as u8;
    }
    places(theirs).map(|discard| known(pattern.without(discard))).fold(always, u8::min)
}
