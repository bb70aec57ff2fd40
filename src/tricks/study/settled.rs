//! Endings whose result no play can change.

use crate::tricks::cards::{Card, Variant};
use crate::tricks::position::Position;

/// An ending that takes more positions than this to check is left to be played.
const MOST_POSITIONS: u32 = 5000;

impl<G: Variant> Position<G> {
    /// Whether every way of playing it, however bad, gives the same tricks.
    pub(crate) fn is_settled(&self) -> bool {
        self.only_result(&mut MOST_POSITIONS.clone()).is_some()
    }

    fn only_result(&self, budget: &mut u32) -> Option<u8> {
        *budget = budget.checked_sub(1)?;
        let is_first_of_run =
            |&card: &Card<G>| self.hand.cards().all(|it| it >= card || !self.are_equal(it, card));
        let mut results = self.legal_cards().cards().filter(is_first_of_run).map(|card| {
            let (next, takes) = self.after(card);
            let rest = next.only_result(budget)?;
            Some(if takes { 1 + rest } else { self.tricks() - u8::from(self.led.is_some()) - rest })
        });
        let first = results.next().unwrap_or(Some(0))?;
        results.all(|other| other == Some(first)).then_some(first)
    }

    /// Whether two cards of the player to move are of one suit, with none of the opponent's between.
    pub(crate) fn are_equal(&self, a: Card<G>, b: Card<G>) -> bool {
        let mut others = self.against.cards().chain(self.led);
        a.suit() == b.suit() && others.all(|other| a.beats(other, None) == b.beats(other, None))
    }
}
