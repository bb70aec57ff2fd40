//! What the search knows about each sunk pattern beforehand. `src/build/tricks/` works it out.

use super::bounds::Bounds;
use crate::tricks::canonical::{Class, Sunk};

// Defines `FACTS` and `LEADS`.
include!(concat!(env!("OUT_DIR"), "/guide.rs"));

/// Stands for a move that is not possible, or never needed.
pub const NO_MOVE: Sunk = Sunk(u16::MAX);

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Facts {
    pub sure: Sure,
    /// The same cards with the other player on lead.
    pub flipped: Sunk,
    /// After the follower discards his lowest card. It is flipped if that is a ruff.
    pub discarded: Sunk,
    first_lead: u16,
    leads: u8,
    /// Only orders moves.
    pub discard_score: i8,
    pub follower_is_void: bool,
    pub is_trump: bool,
}

/// A lead, by what it leaves of its suit.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Lead {
    /// If the follower plays his lowest card and loses, or is void.
    pub won: Sunk,
    /// If he takes the trick with his cheapest winner, or ruffs. It is flipped, as he then leads.
    pub lost: Sunk,
    /// These two only order moves.
    pub score: i8,
    pub ducks_first: bool,
}

/// Sure tricks, a byte for each kind, so that one addition sums those of two suits.
///
/// ```text
/// bit 0                8                 16                  24
///     │ leader, always │ leader, on lead │ follower, always │ trumps cannot be drawn │
/// ```
#[derive(Clone, Copy)]
pub struct Sure(u32);

impl Sure {
    #[inline(always)]
    pub fn of(class: Class) -> Self {
        Self(class.0.iter().map(|&sunk| facts(sunk).sure.0).sum())
    }

    /// The sum once one suit has changed.
    #[inline(always)]
    pub fn changed(self, from: Sunk, to: Sunk) -> Self {
        Self(self.0 - facts(from).sure.0 + facts(to).sure.0)
    }

    #[inline(always)]
    pub fn bounds(self, tricks: u8) -> Bounds {
        let [always, on_lead, follower, may_be_ruffed] = self.0.to_le_bytes();
        let on_lead = if may_be_ruffed == 0 { on_lead } else { 0 };
        Bounds { low: always.max(on_lead), high: tricks - follower }
    }
}

#[inline(always)]
pub fn facts(sunk: Sunk) -> &'static Facts {
    &FACTS[usize::from(sunk.0)]
}

impl Facts {
    #[inline(always)]
    pub fn leads(&self) -> &'static [Lead] {
        &LEADS[self.first_lead.into()..][..self.leads.into()]
    }
}
