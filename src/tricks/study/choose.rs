//! The card that a perfect player picks against one who may not be.

use std::cmp::Reverse;

use super::advice::best_of;
use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::cards::Card;
use crate::tricks::engine::Evaluator;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::solver::TrickGame;

impl<G: TrickGame> Solver<G> {
    /// A best card, or `None` if no card is left.
    ///
    /// Of equally good cards it is the first after which the opponent's next move has the most
    /// cards that cost him tricks.
    pub fn choose(&self, position: &Position<G>) -> Option<Card<G>> {
        self.engine().start(Control::default()).choose(position)
    }

    /// [`Self::choose`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// The time ran out, or the search was cancelled. The error has the bounds that were proved.
    pub fn choose_with(
        &self,
        position: &Position<G>,
        control: Control,
    ) -> Result<Option<Card<G>>, Stopped> {
        let evaluator = self.engine().start(control);
        evaluator.in_time(position, |_| evaluator.choose(position))
    }
}

impl<G: Notation> Evaluator<'_, G> {
    fn choose(&self, position: &Position<G>) -> Option<Card<G>> {
        match self.best_cards(position)[..] {
            [only] => Some(only),
            ref best => {
                best.iter().copied().min_by_key(|&card| Reverse(self.traps(position, card)))
            }
        }
    }

    fn best_cards(&self, position: &Position<G>) -> Vec<Card<G>> {
        best_of(&self.moves(position).collect::<Vec<_>>()).1.collect()
    }

    /// The opponent's wrong cards at his next turn. After taking a trick, a lead comes first.
    fn traps(&self, position: &Position<G>, card: Card<G>) -> usize {
        let (next, takes) = position.after(card);
        let best = self.best_cards(&next);
        match takes {
            true => best.into_iter().map(|lead| self.traps(&next, lead)).max().unwrap_or(0),
            false => next.legal_cards().len() - best.len(),
        }
    }
}
