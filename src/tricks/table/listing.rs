//! Lists a table's entries as patterns, for any format.

use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::limits::SUITS;

/// The suits of an entry.
#[derive(Clone, Copy)]
pub struct Entry {
    pub patterns: [Pattern; SUITS],
    pub trump: Option<usize>,
}

/// Entries whose suits each have the same cards in number. The first suit changes fastest, and
/// of two suits with the same patterns the first is never the greater, unless one is trumps.
pub struct Group {
    /// Those that each suit may have, in order.
    pub patterns: [Vec<Pattern>; SUITS],
    pub trump: Option<usize>,
}

pub trait Listing: Sync {
    /// The number of entries.
    fn len(&self) -> u64;

    /// The entry with a number below [`Self::len`].
    fn entry(&self, number: u64) -> Entry;

    /// The first entry of each group, with the tricks that its positions have. One trick leads from
    /// each into earlier groups.
    fn groups(&self) -> Vec<(u64, usize)>;

    /// The group with this place among [`Self::groups`].
    fn group(&self, number: usize) -> Group;
}
