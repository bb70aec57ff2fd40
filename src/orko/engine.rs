//! Gives any position its value, from the table if it can and by search if it must.

use super::canonical::{Class, patterns};
use super::cards::Card;
use super::solver::Solver;
use super::state::Position;

impl Solver<'_> {
    /// The tricks of the player to move.
    pub(super) fn value(&self, position: &Position) -> u8 {
        if position.led.is_some() {
            let values =
                position.legal_cards().cards().map(|card| self.value_after(position, card));
            return values.max().unwrap_or(0);
        }
        self.probe(position).unwrap_or_else(|| self.search(position))
    }

    /// The tricks of the player to move if he plays this legal card.
    pub(super) fn value_after(&self, position: &Position, card: Card) -> u8 {
        match position.after(card) {
            (next, true) => 1 + self.value(&next),
            (next, false) => next.tricks() - self.value(&next),
        }
    }

    /// The value of the start of a trick.
    pub(super) fn search(&self, position: &Position) -> u8 {
        let class = Class::new(patterns(position.hand, position.against));
        let mut searcher = self.search.searcher(self.table.as_ref(), self.work);
        searcher.bounds(class, position.tricks(), &|| false).low
    }
}
