//! Reads the leader's tricks from the table's bytes, in constant time.

use super::index;
use super::layout::Layout;
use crate::table::{Stored, TableInfo};

pub struct Table<'t> {
    stored: Stored<'t>,
    /// It covers every position of this many tricks or fewer, besides the 20-card game.
    pub endgame: u8,
    pub entries: usize,
}

impl<'t> Table<'t> {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored<'t>) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.contents.header.coverage else { return None };
        let entries = index::entries(endgame as usize)?;
        let sound = stored.contents.payload.len() == entries.div_ceil(2);
        sound.then_some(Self { stored, endgame: endgame as u8, entries })
    }

    pub fn info(&self) -> TableInfo {
        let coverage = match self.endgame {
            0 => "the 20-card game".into(),
            tricks => format!("the 20-card game, and any position of up to {tricks} tricks"),
        };
        self.stored.info(coverage, self.entries as u64)
    }

    /// `None` outside the table, and for a value above the `tricks` that the layout has left.
    #[inline(always)]
    pub fn probe(&self, layout: Layout, tricks: u8) -> Option<u8> {
        let entry = index::entry(layout).filter(|&entry| entry < self.entries)?;
        value(self.stored.contents.payload, entry).filter(|&value| value <= tricks)
    }
}

/// Four bits an entry, the low half of a byte first.
#[inline(always)]
pub fn value(payload: &[u8], entry: usize) -> Option<u8> {
    Some(payload.get(entry / 2)? >> (entry % 2 * 4) & 15)
}
