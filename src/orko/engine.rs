//! Gives any position its value, from the table if it can and by search if it must.

use super::cards::Card;
use super::layout::Layout;
use super::live::Live;
use super::state::Position;
use super::table::Table;

pub struct Engine<'t> {
    pub table: Option<Table<'t>>,
    pub live: Live,
}

impl Engine<'_> {
    /// The tricks of the player to move.
    pub fn value(&self, position: &Position) -> u8 {
        if position.led.is_some() {
            let values =
                position.legal_cards().cards().map(|card| self.value_after(position, card));
            return values.max().unwrap_or(0);
        }
        self.probe(position).unwrap_or_else(|| self.search(position))
    }

    /// The tricks of the player to move if he plays this legal card.
    pub fn value_after(&self, position: &Position, card: Card) -> u8 {
        match position.play(card) {
            (next, true) => 1 + self.value(&next),
            (next, false) => next.tricks() - self.value(&next),
        }
    }

    /// The table holds the starts of tricks only.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<u8> {
        let table = self.table.as_ref().filter(|_| position.led.is_none())?;
        table.probe(Layout::new(position.hand, position.against), position.tricks())
    }

    /// The value of the start of a trick.
    pub fn search(&self, position: &Position) -> u8 {
        let layout = Layout::new(position.hand, position.against);
        self.live.value(layout, position.tricks(), self.table.as_ref())
    }
}
