//! Solves one position from the top down. It reads a table only if it is given one.

mod cache;
mod guide;
mod moves;
mod search;
mod sure;
mod team;

use std::sync::OnceLock;

use self::cache::Cache;
use self::guide::Guide;
use self::search::Search;
use self::team::Team;
use super::layout::Layout;
use super::table::Table;
use crate::work::Work;

/// A position that takes more nodes than this, a few milliseconds, is worth starting threads for.
const NODES_ALONE: u64 = 4096;

/// The most tricks that each cache serves, and its size as a power of two: 73 MiB in all.
const CACHE_SIZES: [(u8, u32); 3] = [(12, 20), (20, 23), (u8::MAX, 26)];

#[derive(Default)]
pub struct Live {
    caches: [OnceLock<Cache>; CACHE_SIZES.len()],
}

impl Live {
    /// The leader's tricks.
    pub fn value(&self, layout: Layout, tricks: u8, table: Option<&Table>, work: Work) -> u8 {
        let (guide, cache) = (Guide::covering(layout), self.cache(tricks));
        let mut alone = Search { guide, cache, table, team: None, nodes_left: NODES_ALONE };
        alone.value(layout, tricks).unwrap_or_else(|_| {
            cache.grow_older();
            let team = Team::new();
            work.for_each(0..work.thread_count(), |_| {
                let mut member = Search { team: Some(&team), nodes_left: u64::MAX, ..alone };
                if let Ok(value) = member.value(layout, tricks) {
                    team.value.get_or_init(|| value);
                }
            });
            *team.value.get().expect("only a thread that finishes stops the others")
        })
    }

    /// The largest cache in use, if it is large enough: a best line then finds its ends there.
    fn cache(&self, tricks: u8) -> &Cache {
        let fit = CACHE_SIZES.iter().filter(|&&(most, _)| most < tricks).count();
        let in_use = self.caches[fit..].iter().rev().find_map(OnceLock::get);
        in_use.unwrap_or_else(|| self.caches[fit].get_or_init(|| Cache::new(CACHE_SIZES[fit].1)))
    }
}
