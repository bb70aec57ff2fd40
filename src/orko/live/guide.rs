//! What the search knows about each pattern beforehand: sure tricks, and which cards look best.
//!
//! The scores only order moves. Their weights were tuned on random deals of 40 to 52 cards.

use std::sync::OnceLock;

use super::cache::Bounds;
use super::sure::Sure;
use crate::orko::layout::{Layout, Pattern, places};
use crate::orko::shape::MOST_RANKS;

/// Scores are in sixteenths of a trick.
const SCALE: f32 = 16.0;
/// Far more than the one trick that it may take: it also forces a discard.
const LONG_CARD: f32 = 3.7;
/// What the next trick in a colour is worth against the present one.
const DISCOUNT: f32 = 0.94;
/// Long cards can wait, and leading one opens a branch for every discard.
const LEAD_INTO_VOID: f32 = -2.9;
const TAKING_THE_TRICK: i16 = 4 * SCALE as i16;

/// One card of each run of neighbours in a hand. The others lead to the same layouts.
///
/// The led card must still be in its place, so that it parts the replies above and below it.
pub fn distinct(cards: u16) -> impl Iterator<Item = u32> {
    places(cards & !(cards << 1))
}

#[derive(Clone, Copy, Default)]
struct Facts {
    leader: Sure,
    follower: u8,
    /// A guess at how much the colour favours the leader.
    edge: i8,
}

/// A score for each card of a pattern.
type Scores = [i8; 16];

pub struct Guide {
    facts: Vec<Facts>,
    scores: Vec<Scores>,
}

impl Guide {
    /// The guide to all that can follow from `layout`. Short colours need only a small one.
    pub fn covering(layout: Layout) -> &'static Self {
        static GUIDES: [OnceLock<Guide>; MOST_RANKS + 1] =
            [const { OnceLock::new() }; MOST_RANKS + 1];
        let longest = layout.0.into_iter().map(Pattern::len).fold(0, u32::max);
        GUIDES[longest as usize].get_or_init(|| Self::new(2 << longest))
    }

    fn new(end: usize) -> Self {
        let (mut sure, mut edges) = (vec![Sure::default(); end], vec![0.0; end]);
        let patterns = || (1..end as u16).map(Pattern);
        let at = |pattern: Pattern| usize::from(pattern.0);
        for pattern in patterns() {
            sure[at(pattern)] = Sure::new(pattern, |shorter| sure[at(shorter)]);
            edges[at(pattern)] = edge(pattern, &edges);
        }
        let mut guide =
            Self { facts: vec![Facts::default(); end], scores: vec![Scores::default(); end] };
        for pattern in patterns() {
            let (leader, follower) = (sure[at(pattern)], sure[at(pattern.flipped())].always);
            guide.facts[at(pattern)] =
                Facts { leader, follower, edge: (SCALE * edges[at(pattern)]) as i8 };
            guide.scores[at(pattern)] = scores(pattern, &edges);
        }
        guide
    }

    #[inline]
    fn facts(&self, pattern: Pattern) -> Facts {
        self.facts[usize::from(pattern.0)]
    }

    /// How good it is to follow to the card `led` with `card`.
    #[inline]
    pub fn follow_score(&self, pattern: Pattern, led: u32, card: u32) -> i16 {
        let taking = if card > led { TAKING_THE_TRICK } else { 0 };
        taking - i16::from(self.facts(pattern.without_both(led, card)).edge)
    }

    /// How good it is for the card's holder to lead it, or if he is the follower to discard it.
    #[inline]
    pub fn score(&self, pattern: Pattern, card: u32) -> i16 {
        self.scores[usize::from(pattern.0)][card as usize % 16].into()
    }

    #[inline]
    pub fn bounds(&self, layout: Layout, tricks: u8) -> Bounds {
        let facts = layout.0.map(|pattern| self.facts(pattern));
        let sum = |part: fn(&Facts) -> u8| facts.iter().map(part).sum::<u8>();
        let low = sum(|facts| facts.leader.always).max(sum(|facts| facts.leader.on_lead));
        Bounds { low, high: tricks - sum(|facts| facts.follower) }
    }
}

/// The leader's edge once two cards have made a trick.
fn after(pattern: Pattern, my: u32, their: u32, edges: &[f32]) -> f32 {
    edges[usize::from(pattern.without_both(my, their).0)] + if my > their { 1.0 } else { -1.0 }
}

fn after_lead(pattern: Pattern, my: u32, edges: &[f32]) -> f32 {
    distinct(pattern.follower())
        .map(|their| after(pattern, my, their, edges))
        .fold(f32::MAX, f32::min)
}

/// The colour played alone, with either player as likely to lead it.
fn edge(pattern: Pattern, edges: &[f32]) -> f32 {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    if mine == 0 || theirs == 0 {
        return LONG_CARD * (mine.count_ones() as f32 - theirs.count_ones() as f32);
    }
    let leading = distinct(mine).map(|my| after_lead(pattern, my, edges)).fold(f32::MIN, f32::max);
    let replying =
        |their| distinct(mine).map(|my| after(pattern, my, their, edges)).fold(f32::MIN, f32::max);
    DISCOUNT / 2.0 * (leading + distinct(theirs).map(replying).fold(f32::MAX, f32::min))
}

fn scores(pattern: Pattern, edges: &[f32]) -> Scores {
    let (mine, theirs) = (pattern.leader(), pattern.follower());
    let now = edges[usize::from(pattern.0)];
    let extra = mine.count_ones() as f32 - theirs.count_ones() as f32;
    let mut scores = Scores::default();
    for card in distinct(mine) {
        // Favour a colour that is soon established, and a high card that is not a sure winner.
        let bonus = 0.1 * extra - 0.2 * theirs.count_ones() as f32 + 0.06 * card as f32
            - 0.8 * f32::from(theirs >> card == 0);
        let score = match theirs {
            0 => LEAD_INTO_VOID,
            _ => 1.6 * (after_lead(pattern, card, edges) - now) + bonus,
        };
        scores[card as usize] = (SCALE * score) as i8;
    }
    for card in distinct(theirs) {
        let gain = now - edges[usize::from(pattern.without(card).0)];
        let is_lowest = card == theirs.trailing_zeros();
        scores[card as usize] = (SCALE * (2.0 * gain + 3.0 * f32::from(is_lowest))) as i8;
    }
    scores
}
