//! The moves that the search must try. A slip here gives wrong answers.
//!
//! With L my tricks if I lead and N my tricks if he does, `src/tricks/PROOFS.md` proves:
//!
//! - **M: a higher card is never worse.** If he holds the card just above one of mine, swapping
//!   the two lowers neither L nor N.
//! - **C: the lead costs at most one trick.** L ≥ N − 1.

use super::numbering::Numbering;
use crate::tricks::canonical::pattern::{Pattern, places};

/// A lead, with what the replies to it leave of its suit, sunk, as the leader sees it.
#[derive(Clone, Copy)]
pub struct Lead {
    pub place: u32,
    /// After the lowest reply, if that loses, or a discard. By M no other loser is better.
    pub won: Option<Pattern>,
    /// After the cheapest winner. By M no other winner is better.
    pub lost: Option<Pattern>,
}

/// By M the follower discards the lowest card of a suit.
pub fn after_discard(pattern: Pattern) -> Option<Pattern> {
    places(pattern.follower()).next().map(|lowest| pattern.without(lowest))
}

/// Leads among which is a best one of this suit, whatever the other suits hold.
pub fn leads(pattern: Pattern, numbering: &Numbering) -> Vec<Lead> {
    let mut kept: Vec<Lead> = Vec::new();
    for lead in places(pattern.leader()).map(|place| lead(pattern, place, numbering)) {
        if !kept.iter().any(|&other| dominates(other, lead)) {
            kept.retain(|&other| !dominates(lead, other));
            kept.push(lead);
        }
    }
    kept
}

fn lead(pattern: Pattern, place: u32, numbering: &Numbering) -> Lead {
    let after = |reply| numbering.sunk_form(pattern.without_both(place, reply));
    let lost = places(pattern.follower()).find(|&reply| reply > place).map(after);
    let won = match places(pattern.follower()).next() {
        Some(lowest) => (lowest < place).then(|| after(lowest)),
        None => Some(pattern.without(place)),
    };
    // By C, a follower gains nothing by ducking unless it leaves him better cards.
    Lead { place, won: won.filter(|_| !is_as_good(won, lost)), lost }
}

/// Whether each reply to `lead` gives the leader as much as some reply to `other`. By C a trick
/// won is as good as a trick lost, with cards as good.
fn dominates(lead: Lead, other: Lead) -> bool {
    (lead.won.is_none() || is_as_good(lead.won, other.won) || is_as_good(lead.won, other.lost))
        && (lead.lost.is_none() || is_as_good(lead.lost, other.lost))
}

/// Whether both exist, and each of the leader's cards is as high in the first. M then applies.
fn is_as_good(first: Option<Pattern>, second: Option<Pattern>) -> bool {
    first.zip(second).is_some_and(|(first, second)| {
        places(first.leader()).zip(places(second.leader())).all(|(first, second)| first >= second)
    })
}
