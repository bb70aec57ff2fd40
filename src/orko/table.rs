//! Reads the leader's tricks from the table's bytes, in constant time.

use super::coverage::Coverage;
use super::index;
use super::layout::Layout;
use super::state::Position;
use crate::table::{Stored, TableInfo};

pub struct Table {
    stored: Stored,
    /// It covers every position of this many tricks or fewer, besides the 20-card game.
    pub endgame: u8,
    pub entries: usize,
}

impl Table {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.header.coverage else { return None };
        let entries = index::entries(endgame as usize)?;
        let sound = stored.payload().len() == entries.div_ceil(2);
        sound.then_some(Self { stored, endgame: endgame as u8, entries })
    }

    pub fn coverage(&self) -> Coverage {
        Coverage { endgame: self.endgame.into(), entries: self.entries }
    }

    pub fn info(&self) -> TableInfo {
        self.stored.info(self.coverage().to_string(), self.entries as u64)
    }

    /// The table holds the starts of tricks only.
    #[inline]
    pub fn probe_position(&self, position: &Position) -> Option<u8> {
        let start = Some(position).filter(|position| position.led.is_none())?;
        self.probe(Layout::new(start.hand, start.against), start.tricks())
    }

    /// `None` outside the table, and for a value above the `tricks` that the layout has left.
    #[inline(always)]
    pub fn probe(&self, layout: Layout, tricks: u8) -> Option<u8> {
        let entry = index::entry(layout).filter(|&entry| entry < self.entries)?;
        value(self.stored.payload(), entry).filter(|&value| value <= tricks)
    }
}

/// Four bits an entry, the low half of a byte first.
#[inline(always)]
pub fn value(payload: &[u8], entry: usize) -> Option<u8> {
    Some(payload.get(entry / 2)? >> (entry % 2 * 4) & 15)
}
