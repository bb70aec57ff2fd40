//! Lists a table's entries as patterns, for any format.

use std::ops::Range;

use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::limits::SUITS;

/// The suits of an entry.
#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    pub patterns: [Pattern; SUITS],
    pub trump: Option<usize>,
}

pub trait Listing: Sync {
    /// The number of entries.
    fn len(&self) -> u64;

    /// The entry with a number below [`Self::len`].
    fn entry(&self, number: u64) -> Entry;

    /// A run of entries.
    fn list(&self, numbers: Range<u64>) -> Vec<Entry> {
        numbers.map(|number| self.entry(number)).collect()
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
