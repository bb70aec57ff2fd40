//! Gives any position its value, from the table if it can and by search if it must.

use std::cell::Cell;
use std::marker::PhantomData;

use super::canonical::Class;
use super::cards::{Card, Variant};
use super::live::{Bounds, Live};
use super::position::Position;
use super::table::Table;
use crate::base::{Control, Stopped, Work};

/// From this many tricks on, one search is worth handing to a thread.
const LONG_SEARCH: usize = 18;

/// How many positions of so many tricks are worth handing to a thread.
pub fn searches_per_job(tricks: usize) -> usize {
    if tricks < LONG_SEARCH { 64 } else { 1 }
}

/// All that it takes to value a position.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    /// The table for positions with no trumps, and that for the others.
    pub tables: [Option<&'a Table>; 2],
    pub live: &'a Live,
    pub work: Work<'a>,
}

impl<'a> Engine<'a> {
    pub fn table_for<G: Variant>(&self, position: &Position<G>) -> Option<&'a Table> {
        self.tables[usize::from(position.trump.is_some())]
    }

    /// Whether the position is short enough for its table, or is after the trick in play.
    #[inline(always)]
    pub fn covers<G: Variant>(&self, position: &Position<G>) -> bool {
        let in_play = u8::from(position.led.is_some());
        self.table_for(position).is_some_and(|table| position.tricks() <= table.endgame + in_play)
    }

    /// Starts the clock of one question.
    pub fn start<G>(self, control: Control<'a>) -> Evaluator<'a, G> {
        let (control, was_cut_short) = (control.started(), Cell::new(false));
        Evaluator { engine: self, control, was_cut_short, game: PhantomData }
    }

    pub fn answer<G: Variant>(self, position: &Position<G>) -> u8 {
        self.start(Control::default()).value(position)
    }

    pub fn answer_with<G: Variant>(
        self,
        position: &Position<G>,
        control: Control,
    ) -> Result<u8, Stopped> {
        self.start(control).in_time(position, |tricks| tricks)
    }
}

/// Values the positions that one question needs, on one clock.
///
/// Once the time is over it gives mere bounds, at once, and [`Self::in_time`] refuses the result.
pub struct Evaluator<'a, G> {
    engine: Engine<'a>,
    pub control: Control<'a>,
    was_cut_short: Cell<bool>,
    game: PhantomData<G>,
}

impl<G: Variant> Evaluator<'_, G> {
    /// What `job` works out about `position`, if the time suffices.
    pub fn in_time<T>(
        &self,
        position: &Position<G>,
        job: impl FnOnce(u8) -> T,
    ) -> Result<T, Stopped> {
        let Bounds { low, high } = self.bounds(position);
        let result = (low == high).then(|| {
            // Bounds can meet although the search of some card was cut short.
            self.was_cut_short.set(false);
            job(low)
        });
        result.filter(|_| !self.was_cut_short.get()).ok_or(Stopped { low, high })
    }

    /// The tricks of the player to move.
    pub fn value(&self, position: &Position<G>) -> u8 {
        self.bounds(position).low
    }

    /// The tricks of the player to move if he plays this legal card.
    pub fn value_after(&self, position: &Position<G>, card: Card<G>) -> u8 {
        self.bounds_after(position, card).low
    }

    fn bounds(&self, position: &Position<G>) -> Bounds {
        if position.led.is_none() {
            let known = self.engine.table_for(position).and_then(|table| table.probe(position));
            return known.map_or_else(|| self.search(position), |low| Bounds { low, high: low });
        }
        let cards = position.legal_cards().cards();
        cards.fold(Bounds { low: 0, high: 0 }, |best, card| {
            let Bounds { low, high } = self.bounds_after(position, card);
            Bounds { low: low.max(best.low), high: high.max(best.high) }
        })
    }

    fn bounds_after(&self, position: &Position<G>, card: Card<G>) -> Bounds {
        let (next, takes) = position.after(card);
        let Bounds { low, high } = self.bounds(&next);
        match takes {
            true => Bounds { low: 1 + low, high: 1 + high },
            false => Bounds { low: next.tricks() - high, high: next.tricks() - low },
        }
    }

    fn search(&self, position: &Position<G>) -> Bounds {
        let (Engine { live, work, .. }, control) = (self.engine, &self.control);
        let class = Class::of(position);
        let mut searcher = live.searcher(self.engine.table_for(position), work);
        let bounds = searcher.bounds(class, position.tricks(), &|| control.is_over());
        self.was_cut_short.set(self.was_cut_short.get() || bounds.low < bounds.high);
        bounds
    }
}
