//! The steps by which a failing case shrinks.

use super::suite;
use crate::seven::cards::{Card, KINDS};
use crate::seven::live;
use crate::seven::state::{Case, Deck};

/// Simpler cases within the bounds, the boldest steps first.
pub fn simpler(case: &Case, most: Deck) -> Vec<Case> {
    let Case { first, deck: Deck(counts) } = *case;
    let changed = |kind: usize, count: u32| {
        std::array::from_fn(|other| if other == kind { count } else { counts[other] })
    };
    let mut decks =
        vec![[0; KINDS], counts.map(|count| count.min(1)), counts.map(|count| count / 2)];
    for shift in 0..=counts.into_iter().fold(1, u32::max).ilog2() {
        decks.extend((0..KINDS).map(|kind| changed(kind, counts[kind] - (counts[kind] >> shift))));
    }
    for (from, to) in (0..KINDS).flat_map(|from| (0..from).map(move |to| (from, to))) {
        for moved in [counts[from], counts[from].min(1)] {
            let mut lower = changed(from, counts[from] - moved);
            lower[to] = most.0[to].min(lower[to] + moved);
            decks.push(lower);
        }
    }
    let same_card = decks.into_iter().map(|counts| Case { first, deck: Deck(counts) });
    // A smaller deck may fail only with another first card.
    let one_fewer = (0..KINDS).map(|kind| Deck(changed(kind, counts[kind].saturating_sub(1))));
    let decks = [case.deck].into_iter().chain(suite::decks_of(0)).chain(suite::decks_of(1));
    let any_card =
        decks.chain(one_fewer.filter(|deck| deck.size() < 8)).flat_map(suite::with_any_card);
    let is_simpler = |other: &Case| {
        complexity(other) < complexity(case)
            && suite::clamped(*other, most) == *other
            && !live::is_excluded(other)
    };
    same_card.chain(any_card).filter(is_simpler).collect()
}

/// Fewer cards are simpler, and then lower ones.
fn complexity(case: &Case) -> (u64, u64, Card) {
    let kinds = (0..).zip(case.deck.0).map(|(kind, count)| kind * u64::from(count));
    (case.deck.size(), kinds.sum(), case.first)
}
