//! Deals with a chosen result.

use std::io::Write;

use crate::base::error::StateError;
use crate::base::random::Random;
use crate::base::work::Work;
use crate::orko::cards::{Card, Hand, Orko};
use crate::orko::cases::{self, all_hands};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::solver::{CaseFilter, CasesError};
use crate::verify::Selection;

/// A larger deck's deal is steered by at most this many exchanges of cards.
const MOST_EXCHANGES: usize = 3000;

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
            Some(tricks) => self.steer(deals.next(), tricks, solver, &mut random),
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

    /// Rare results never come by chance, so cards are exchanged while the result gets no farther.
    fn steer(
        self,
        deal: Option<Vec<Card>>,
        tricks: u8,
        solver: &Solver,
        random: &mut Random,
    ) -> Option<Vec<Card>> {
        let miss = |cards: &[Card]| {
            solver.answer(&Position::fresh(self.ranks, Hand::of_distinct(cards))).abs_diff(tricks)
        };
        let mut cards = deal?;
        let mut least_miss = miss(&cards);
        for _ in 0..MOST_EXCHANGES {
            if least_miss == 0 {
                return Some(cards);
            }
            let others: Vec<Card> = self.ranks.rest(Hand::of_distinct(&cards)).cards().collect();
            let mut next = cards.clone();
            next[random.below(cards.len() as u64) as usize] = random.pick(&others);
            let next_miss = miss(&next);
            if next_miss <= least_miss {
                (cards, least_miss) = (next, next_miss);
            }
        }
        None
    }
}
