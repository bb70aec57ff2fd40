//! Deals with a chosen result.

use std::io::Write;

use super::deal::{Deal, steer};
use crate::base::{Random, StateError, Work};
use crate::orko::cards::{Hand, Orko};
use crate::orko::cases::{self, all_hands};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::solver::{CaseFilter, CasesError};
use crate::verify::Selection;

/// Which deals to write.
#[derive(Clone, Copy)]
pub struct Filter {
    /// Their deck.
    pub ranks: Ranks,
    /// The leader's tricks, if that matters.
    pub tricks: Option<u8>,
}

impl CaseFilter<Orko> for Filter {
    fn write(
        self,
        solver: &Solver,
        selection: Selection,
        _: Work,
        output: impl Write,
    ) -> Result<(), CasesError> {
        let ranks = self.ranks;
        let is_wanted = |hand: Hand| {
            self.tricks.is_none_or(|tricks| solver.answer(&Position::fresh(ranks, hand)) == tricks)
        };
        if selection == Selection::All && !solver.covers(ranks) {
            return Err(CasesError::NotCovered);
        }
        let is_small = ranks <= Ranks::JUDGE;
        if self.tricks.is_some_and(|tricks| usize::from(tricks) > ranks.hand_size())
            || is_small && !all_hands(ranks).any(is_wanted)
        {
            return Err(self.refusal("has").into());
        }
        let Selection::Random { count, seed } = selection else {
            let hands = all_hands(ranks).filter(|&hand| is_wanted(hand));
            return cases::write(hands.map(|hand| Ok(hand.cards().collect())), output);
        };
        let (mut deals, mut random) = (cases::shuffles(ranks, seed), Random::new(!seed));
        let found = (0..count).map(|_| match self.tricks.filter(|_| !is_small) {
            Some(tricks) => {
                steer(Deal { ranks, cards: deals.next()? }, tricks, solver, &mut random)
                    .map(|deal| deal.cards)
            }
            None => deals.find(|cards| is_wanted(Hand::of_distinct(cards))),
        });
        cases::write(
            found.map(|deal| Ok(deal.ok_or_else(|| self.refusal("was found to have"))?)),
            output,
        )
    }
}

impl Filter {
    fn refusal(self, verb: &str) -> StateError {
        let (cards, tricks) = (2 * self.ranks.hand_size(), self.tricks.unwrap_or(0));
        StateError::impossible(format!("no deal of {cards} cards {verb} the result {tricks}"))
    }
}
