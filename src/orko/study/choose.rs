//! The card that a perfect player picks against one who may not be.

use std::cmp::Reverse;

use super::advice::best_of;
use crate::control::{Control, Stopped};
use crate::orko::cards::Card;
use crate::orko::engine::Engine;
use crate::orko::solver::Solver;
use crate::orko::state::Position;

impl Solver<'_> {
    /// A best card, or `None` if no card is left.
    ///
    /// Of equally good cards it is the first after which the opponent's next move has the most
    /// cards that cost him tricks.
    pub fn choose(&self, position: &Position) -> Option<Card> {
        Engine::new(self, Control::default()).choose(position)
    }

    /// [`Self::choose`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// It does.
    pub fn choose_with(
        &self,
        position: &Position,
        control: Control,
    ) -> Result<Option<Card>, Stopped> {
        let engine = Engine::new(self, control);
        engine.vouch(position, |_| engine.choose(position))
    }
}

impl Engine<'_> {
    fn choose(&self, position: &Position) -> Option<Card> {
        match self.best_cards(position)[..] {
            [only] => Some(only),
            ref best => {
                best.iter().copied().min_by_key(|&card| Reverse(self.traps(position, card)))
            }
        }
    }

    fn best_cards(&self, position: &Position) -> Vec<Card> {
        best_of(&self.moves(position).collect::<Vec<_>>()).1.collect()
    }

    /// The opponent's wrong cards at his next turn. After taking a trick, a lead comes first.
    fn traps(&self, position: &Position, card: Card) -> usize {
        let (next, takes) = position.after(card);
        let best = self.best_cards(&next);
        match takes {
            true => best.into_iter().map(|lead| self.traps(&next, lead)).max().unwrap_or(0),
            false => next.legal_cards().len() - best.len(),
        }
    }
}
