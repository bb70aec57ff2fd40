//! Gives any position its value, from the table if it can and by search if it must.

use std::cell::Cell;

use super::canonical::{Class, patterns};
use super::cards::Card;
use super::live::Bounds;
use super::ranks::Ranks;
use super::solver::Solver;
use super::state::Position;
use crate::control::{Control, Stopped};

/// From this many tricks on, one search is worth handing to a thread.
const LONG_SEARCH: usize = 18;

/// How many deals of a deck are worth handing to a thread.
pub fn searches_per_job(ranks: Ranks) -> usize {
    if ranks.hand_size() < LONG_SEARCH { 64 } else { 1 }
}

/// Values the positions that one question needs, on one clock.
///
/// Once the time is over it gives mere bounds, at once, and [`Self::vouch`] refuses the result.
pub struct Engine<'a> {
    solver: &'a Solver<'a>,
    pub control: Control<'a>,
    was_cut_short: Cell<bool>,
}

impl<'a> Engine<'a> {
    pub fn new(solver: &'a Solver<'a>, control: Control<'a>) -> Self {
        Self { solver, control: control.started(), was_cut_short: Cell::new(false) }
    }

    /// What `job` works out about `position`, if the time suffices.
    pub fn vouch<T>(&self, position: &Position, job: impl FnOnce(u8) -> T) -> Result<T, Stopped> {
        let Bounds { low, high } = self.bounds(position);
        let result = (low == high).then(|| {
            // Bounds can meet although the search of some card was cut short.
            self.was_cut_short.set(false);
            job(low)
        });
        result.filter(|_| !self.was_cut_short.get()).ok_or(Stopped { low, high })
    }

    /// The tricks of the player to move.
    pub fn value(&self, position: &Position) -> u8 {
        self.bounds(position).low
    }

    /// The tricks of the player to move if he plays this legal card.
    pub fn value_after(&self, position: &Position, card: Card) -> u8 {
        self.bounds_after(position, card).low
    }

    fn bounds(&self, position: &Position) -> Bounds {
        if position.led.is_none() {
            let known = self.solver.probe(position).map(|low| Bounds { low, high: low });
            return known.unwrap_or_else(|| self.search(position));
        }
        let cards = position.legal_cards().cards();
        cards.fold(Bounds { low: 0, high: 0 }, |best, card| {
            let Bounds { low, high } = self.bounds_after(position, card);
            Bounds { low: low.max(best.low), high: high.max(best.high) }
        })
    }

    fn bounds_after(&self, position: &Position, card: Card) -> Bounds {
        let (next, takes) = position.after(card);
        let Bounds { low, high } = self.bounds(&next);
        match takes {
            true => Bounds { low: 1 + low, high: 1 + high },
            false => Bounds { low: next.tricks() - high, high: next.tricks() - low },
        }
    }

    fn search(&self, position: &Position) -> Bounds {
        let (Solver { table, search, work, .. }, control) = (self.solver, &self.control);
        let class = Class::new(patterns(position.hand, position.against));
        let mut searcher = search.searcher(table.as_ref(), *work);
        let bounds = searcher.bounds(class, position.tricks(), &|| control.is_over());
        self.was_cut_short.set(self.was_cut_short.get() || bounds.low < bounds.high);
        bounds
    }
}
