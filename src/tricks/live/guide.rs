//! What the search knows about each sunk pattern beforehand. `src/build/tricks/` works it out.

use super::bounds::Bounds;
use crate::tricks::canonical::{Class, Sunk};

/// So that no record lies across two lines of the processor's cache.
#[repr(align(16))]
struct Aligned<Bytes: ?Sized>(Bytes);

/// Each record has the fields of its struct in order, and then zeros.
static FACTS: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/facts")));
static LEADS: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/leads")));

/// Stands for a move that is not possible, or never needed.
pub const NO_MOVE: Sunk = Sunk(u16::MAX);

#[derive(Clone, Copy)]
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
pub fn facts(sunk: Sunk) -> Facts {
    let bytes = &FACTS.0.as_chunks::<16>().0[usize::from(sunk.0)];
    Facts {
        sure: Sure(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])),
        flipped: Sunk(pair(bytes, 4)),
        discarded: Sunk(pair(bytes, 6)),
        first_lead: pair(bytes, 8),
        leads: bytes[10],
        discard_score: bytes[11] as i8,
        follower_is_void: bytes[12] != 0,
        is_trump: bytes[13] != 0,
    }
}

#[inline(always)]
fn pair(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

impl Facts {
    #[inline(always)]
    pub fn leads(&self) -> impl Iterator<Item = Lead> + use<> {
        let all = &LEADS.0.as_chunks::<8>().0[self.first_lead.into()..][..self.leads.into()];
        all.iter().map(|bytes| Lead {
            won: Sunk(pair(bytes, 0)),
            lost: Sunk(pair(bytes, 2)),
            score: bytes[4] as i8,
            ducks_first: bytes[5] != 0,
        })
    }
}
