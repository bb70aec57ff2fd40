//! Format 1: four bits for every position, with nothing sunk or shared. Only old files have it.

mod index;
mod shape;

pub use self::index::Inverse;
use super::{nibble, set_nibble};
use crate::orko::canonical::pattern::{COLOURS, JUDGE_RANKS, MOST_RANKS, Pattern};
use crate::orko::canonical::{Class, Sunk};
use crate::work::Work;

/// What the generator of this format covered when it was not told.
pub const DEFAULT_ENDGAME: u8 = 8;
const BYTES_PER_JOB: usize = 1 << 14;

#[derive(Clone, Copy)]
pub struct Entries<'t> {
    payload: &'t [u8],
    count: usize,
}

impl<'t> Entries<'t> {
    /// `None` if the payload does not fit the endgame.
    pub fn new(payload: &'t [u8], endgame: u8) -> Option<Self> {
        let fits = payload.len() == index::entries(endgame.into())?.div_ceil(2);
        fits.then(|| Self::checked(payload, endgame))
    }

    /// For a payload that [`Self::new`] has accepted.
    #[inline(always)]
    pub fn checked(payload: &'t [u8], endgame: u8) -> Self {
        Self { payload, count: index::entries(endgame.into()).unwrap_or(0) }
    }

    #[inline]
    pub fn probe(&self, patterns: [Pattern; COLOURS]) -> Option<u8> {
        nibble(self.payload, index::entry(patterns).filter(|&entry| entry < self.count)?)
    }

    #[inline(never)]
    pub fn probe_class(&self, class: Class) -> Option<u8> {
        self.probe(class.0.map(Sunk::pattern))
    }
}

/// The payload with the values that `solved` gives, if the format has room for the endgame.
pub fn payload(
    endgame: u8,
    work: Work,
    solved: impl Fn([Pattern; COLOURS]) -> u8 + Sync,
) -> Option<Vec<u8>> {
    let entries = index::entries(endgame.into())?;
    let mut payload = Vec::new();
    payload.try_reserve_exact(entries.div_ceil(2)).ok()?;
    payload.resize(entries.div_ceil(2), 0);
    let inverse = Inverse::new(endgame.into());
    work.for_each(payload.chunks_mut(BYTES_PER_JOB).enumerate(), |(job, bytes)| {
        for (at, entry) in (2 * job * BYTES_PER_JOB..entries).take(2 * bytes.len()).enumerate() {
            set_nibble(bytes, at, solved(inverse.patterns(entry)));
        }
    });
    Some(payload)
}
