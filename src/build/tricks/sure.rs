//! Tricks that a player is sure of, worked out for each suit alone. A slip here gives wrong
//! answers.
//!
//! Why they add up: let him play each suit as a game of its own, in which his opponent chooses
//! which of four steps comes next.
//!
//! 1. He leads the suit, and the opponent follows.
//! 2. The opponent leads it, and he follows.
//! 3. The opponent discards from it. The opponent loses that trick, and it is counted here, not
//!    in the suit led.
//! 4. He discards from it, which he need do only while he has more of it than the opponent.
//!    For when he cannot follow, the opponent is longer in the suit led, and as the hands are
//!    equal, he is longer in another.
//!
//! Each real trick is one such step in one suit. A suit led into a void is worth nothing
//! before or after. So he takes at least the sum of the four games' values.

use crate::tricks::canonical::pattern::{Pattern, places};

/// Sure tricks of the player whose cards are a pattern's set bits.
#[derive(Clone, Copy, Default)]
pub struct Sure {
    /// Whoever leads: the value of the game above.
    pub always: u8,
    /// With the lead. He first cashes each suit in which his top cards draw all of the
    /// opponent's, and then plays the others for `always`. Cashed tricks count in their own
    /// suit, so the opponent's discards meanwhile earn nothing.
    pub on_lead: u8,
}

/// By pattern.
pub fn of_every_pattern() -> Vec<Sure> {
    let mut all = vec![Sure::default()];
    for pattern in (1..Pattern::END as u16).map(Pattern) {
        let known = |shorter: Pattern| all[usize::from(shorter.0)];
        let always = always(pattern, |shorter| known(shorter).always);
        let on_lead = on_lead(pattern, always, |shorter| known(shorter).on_lead);
        all.push(Sure { always, on_lead });
    }
    all
}

fn always(pattern: Pattern, known: impl Fn(Pattern) -> u8) -> u8 {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    if mine == 0 || theirs == 0 {
        return 0;
    }
    let trick = |my: u32, their: u32| u8::from(my > their) + known(pattern.without_both(my, their));
    let discards = |hand| places(hand).map(|place| known(pattern.without(place)));

    let i_lead =
        places(mine).filter_map(|my| places(theirs).map(|their| trick(my, their)).min()).max();
    let he_leads =
        places(theirs).filter_map(|their| places(mine).map(|my| trick(my, their)).max()).min();
    let he_discards = discards(theirs).map(|rest| 1 + rest).min();
    let i_discard = discards(mine).max().filter(|_| mine.count_ones() > theirs.count_ones());
    [i_lead, he_leads, he_discards, i_discard].into_iter().flatten().min().unwrap_or(0)
}

fn on_lead(pattern: Pattern, always: u8, known: impl Fn(Pattern) -> u8) -> u8 {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    let top_cards = pattern.len() - (u16::BITS - theirs.leading_zeros());
    if top_cards >= theirs.count_ones() {
        return mine.count_ones() as u8;
    }
    places(theirs).map(|discard| known(pattern.without(discard))).fold(always, u8::min)
}
