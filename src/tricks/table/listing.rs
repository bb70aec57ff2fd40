//! Lists a table's entries as patterns, for either format.

use std::ops::Range;

use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::limits::SUITS;

pub trait Listing: Sync {
    /// The number of entries.
    fn len(&self) -> u64;

    /// The patterns of an entry below [`Self::len`].
    fn patterns(&self, entry: u64) -> [Pattern; SUITS];

    /// [`Self::patterns`] of a run of entries.
    fn list(&self, entries: Range<u64>) -> Vec<[Pattern; SUITS]> {
        entries.map(|entry| self.patterns(entry)).collect()
    }

    /// The first entry of each group of them, with the tricks that its positions have.
    fn groups(&self) -> Vec<(u64, usize)>;

    /// The runs of entries with equally many tricks. One trick leads from each into earlier ones.
    fn layers(&self) -> Vec<Range<u64>> {
        let mut starts = self.groups();
        starts.dedup_by_key(|&mut (_, tricks)| tricks);
        let ends = starts[1..].iter().map(|&(start, _)| start).chain([self.len()]);
        starts.iter().zip(ends).map(|(&(start, _), end)| start..end).collect()
    }
}
