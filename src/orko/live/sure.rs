//! Tricks that a player is sure of, worked out for each colour alone and added up.

use crate::orko::layout::{Pattern, places};

/// Sure tricks of the player whose cards are a pattern's set bits.
#[derive(Clone, Copy, Default)]
pub struct Sure {
    /// Whoever leads. His strategy is to play each colour as a game of its own, in which the
    /// opponent chooses what happens next:
    ///
    /// - Either player leads the colour, and the other follows.
    /// - The opponent discards from it. He does so only on a trick that he loses, and that
    ///   trick is counted here, not in the colour led.
    /// - The player must discard from it, but only while he has more of it than the opponent.
    ///   When he cannot follow, the opponent is longer in the colour led; the hands are equal,
    ///   so the player is longer in another.
    ///
    /// Every real trick is one of these steps, so the colours' values add up.
    pub always: u8,
    /// With the lead. He first cashes each colour in which his top cards draw all of the
    /// opponent's, as long as there is one, and then plays for `always`. Those tricks count
    /// in their own colour, so the opponent's discards meanwhile are free.
    pub on_lead: u8,
}

impl Sure {
    /// `known` gives the values of all shorter patterns.
    pub fn new(pattern: Pattern, known: impl Fn(Pattern) -> Sure) -> Self {
        let (mine, theirs) = (pattern.leader(), pattern.follower());
        let discards = |hand| places(hand).map(|card| known(pattern.without(card)));
        let trick = |my: u32, their: u32| {
            u8::from(my > their) + known(pattern.without_both(my, their)).always
        };

        let steps = [
            places(mine).filter_map(|my| places(theirs).map(|their| trick(my, their)).min()).max(),
            places(theirs).filter_map(|their| places(mine).map(|my| trick(my, their)).max()).min(),
            discards(theirs).map(|next| 1 + next.always).min(),
            discards(mine)
                .map(|next| next.always)
                .max()
                .filter(|_| mine.count_ones() > theirs.count_ones()),
        ];
        let always = if mine == 0 || theirs == 0 {
            0
        } else {
            steps.into_iter().flatten().min().unwrap_or(0)
        };

        let top_cards = pattern.len() - (u16::BITS - theirs.leading_zeros());
        let on_lead = if top_cards >= theirs.count_ones() {
            mine.count_ones() as u8
        } else {
            discards(theirs).map(|next| next.on_lead).fold(always, u8::min)
        };
        Self { always, on_lead }
    }
}
