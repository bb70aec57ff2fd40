//! Guesses which moves are best, so that the search tries them first. A slip here costs only time.
//!
//! The weights were tuned on random deals of 40 to 52 cards.

use super::moves::{self, Lead};
use crate::tricks::canonical::pattern::{Pattern, places};

/// Scores are in sixteenths of a trick.
const SCALE: f32 = 16.0;
/// Far more than the one trick that it may take: it also forces a discard.
const LONG_CARD: f32 = 3.7;
/// What the next trick in a suit is worth against the present one.
const DISCOUNT: f32 = 0.94;
/// Long cards can wait, and leading one opens a branch for every discard.
const LEAD_INTO_VOID: f32 = -2.9;
const TAKING_THE_TRICK: f32 = 4.0;

/// For each pattern, a guess at how much the suit favours the leader.
pub struct Order {
    edges: Vec<f32>,
    is_trump: bool,
}

/// One card of each run of neighbours in a hand. The others are no different.
fn distinct(cards: u16) -> impl Iterator<Item = u32> {
    places(cards & !(cards << 1))
}

impl Order {
    pub fn new(is_trump: bool) -> Self {
        let mut order = Self { edges: vec![0.0], is_trump };
        for pattern in (1..Pattern::END as u16).map(Pattern) {
            order.edges.push(order.played_alone(pattern));
        }
        order
    }

    pub fn lead_score(&self, pattern: Pattern, lead: Lead) -> i8 {
        let (mine, theirs) = (pattern.leader(), pattern.follower());
        if theirs == 0 {
            return (SCALE * LEAD_INTO_VOID) as i8;
        }
        let extra = mine.count_ones() as f32 - theirs.count_ones() as f32;
        // Favour a suit that is soon established, and a high card that is not a sure winner.
        let bonus = 0.1 * extra - 0.2 * theirs.count_ones() as f32 + 0.06 * lead.place as f32
            - 0.8 * f32::from(theirs >> lead.place == 0);
        (SCALE * (1.6 * (self.after_lead(pattern, lead.place) - self.edge(pattern)) + bonus)) as i8
    }

    pub fn ducks_first(&self, lead: Lead) -> bool {
        let both = lead.won.zip(lead.lost);
        both.is_some_and(|(won, lost)| self.edge(won) + TAKING_THE_TRICK < self.edge(lost))
    }

    pub fn discard_score(&self, pattern: Pattern) -> i8 {
        let gain = moves::after_discard(pattern).map(|after| self.edge(pattern) - self.edge(after));
        let ruff = if self.is_trump { TAKING_THE_TRICK } else { 0.0 };
        (SCALE * (gain.unwrap_or(0.0) + ruff)).max(-127.0) as i8
    }

    fn edge(&self, pattern: Pattern) -> f32 {
        self.edges[usize::from(pattern.0)]
    }

    /// The leader's edge once two cards have made a trick.
    fn after(&self, pattern: Pattern, my: u32, their: u32) -> f32 {
        self.edge(pattern.without_both(my, their)) + if my > their { 1.0 } else { -1.0 }
    }

    fn after_lead(&self, pattern: Pattern, my: u32) -> f32 {
        let replies = distinct(pattern.follower()).map(|their| self.after(pattern, my, their));
        replies.fold(f32::MAX, f32::min)
    }

    /// The edge with either player as likely to lead the suit. Shorter patterns have theirs.
    fn played_alone(&self, pattern: Pattern) -> f32 {
        let (mine, theirs) = (pattern.leader(), pattern.follower());
        if mine == 0 || theirs == 0 {
            return LONG_CARD * (mine.count_ones() as f32 - theirs.count_ones() as f32);
        }
        let leading =
            distinct(mine).map(|my| self.after_lead(pattern, my)).fold(f32::MIN, f32::max);
        let replying = |their| {
            distinct(mine).map(|my| self.after(pattern, my, their)).fold(f32::MIN, f32::max)
        };
        DISCOUNT / 2.0 * (leading + distinct(theirs).map(replying).fold(f32::MAX, f32::min))
    }
}
