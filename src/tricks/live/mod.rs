//! Solves one position from the top down. It reads a table only if it is given one.

mod bounds;
mod cache;
mod guide;
mod marks;
mod search;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, OnceLock};

pub use self::bounds::Bounds;
use self::cache::Cache;
pub use self::cache::Key;
use self::guide::Sure;
use self::marks::Marks;
use self::search::{Context, NODES_PER_POLL, Question, Search};
use super::canonical::Class;
use super::table::Table;
use crate::base::{Work, affordable_threads, lock};

/// A position that takes more nodes than this, half a millisecond, is worth starting threads for.
const NODES_ALONE: u64 = 2048;
/// How often a search looks for idle cores and for room to grow its cache.
const NODES_PER_REVIEW: u64 = 8 * NODES_PER_POLL;

/// Says whether a search must end now.
pub type IsOver<'a> = &'a (dyn Fn() -> bool + Sync);

/// What the searches of one solver share.
#[derive(Default)]
pub struct Live {
    /// One for each search that has run at the same time as others.
    spare_caches: Mutex<Vec<Cache>>,
    searching_threads: AtomicUsize,
}

/// One thread's run of searches. It hands its cache back when dropped.
pub struct Searcher<'a> {
    live: &'a Live,
    table: Option<&'a Table>,
    work: Work<'a>,
    cache: Option<Cache>,
    /// The nodes since it was made.
    nodes: u64,
    /// The last value found. In a run of searches the next one is usually near it.
    guess: Option<u8>,
}

impl Live {
    pub fn searcher<'a>(&'a self, table: Option<&'a Table>, work: Work<'a>) -> Searcher<'a> {
        self.searching_threads.fetch_add(1, Relaxed);
        let mut cache = lock(&self.spare_caches).pop();
        cache.iter_mut().for_each(Cache::grow_older);
        Searcher { live: self, table, work, cache, nodes: 0, guess: None }
    }

    /// The threads that could join a search that has taken `nodes`.
    fn helpers(&self, nodes: u64, work: Work) -> usize {
        if nodes < NODES_ALONE {
            return 0;
        }
        let idle = work.thread_count().saturating_sub(self.searching_threads.load(Relaxed));
        affordable_threads(1 + idle, 0) - 1
    }
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        lock(&self.live.spare_caches).extend(self.cache.take());
        self.live.searching_threads.fetch_sub(1, Relaxed);
    }
}

impl Searcher<'_> {
    /// The leader's tricks.
    pub fn value(&mut self, class: Class, tricks: u8) -> u8 {
        self.bounds(class, tricks, &|| false).low
    }

    /// The leader's tricks: equal bounds, unless `is_over` has ended the search.
    pub fn bounds(&mut self, class: Class, tricks: u8, is_over: IsOver) -> Bounds {
        let mut bounds = Sure::of(class).bounds(tricks);
        while bounds.low < bounds.high && !is_over() {
            let middle = (bounds.low + bounds.high).div_ceil(2);
            let target =
                self.guess.map_or(middle, |guess| guess.clamp(bounds.low + 1, bounds.high));
            if let Some(takes) = self.attempt(Question { class, tricks, target }, is_over) {
                bounds = bounds.learning(target, takes);
            }
        }
        self.guess = Some(bounds.low);
        bounds
    }

    /// Searches until the answer is known, or until a larger cache or more threads would help.
    /// The next attempt then finds its way back through the cache.
    fn attempt(&mut self, question: Question, is_over: IsOver) -> Option<bool> {
        let Self { live, table, work, .. } = *self;
        let cache = self.cache.get_or_insert_default();
        if cache.should_grow(self.nodes) {
            cache.grow();
        }
        let (cache, helpers) = (&*cache, live.helpers(self.nodes, work));
        let marks = (helpers > 0).then(|| Box::new(Marks::new()));
        let (nodes, has_ended) = (AtomicU64::new(self.nodes), AtomicBool::new(false));
        let should_stop = || {
            let nodes = nodes.fetch_add(NODES_PER_POLL, Relaxed) + NODES_PER_POLL;
            let can_do_better = nodes % NODES_PER_REVIEW < NODES_PER_POLL
                && (cache.should_grow(nodes) || live.helpers(nodes, work) > 0);
            has_ended.load(Relaxed) || can_do_better || is_over()
        };
        let answer = OnceLock::new();
        let search = |_| {
            let diagram = table.map(Table::diagram);
            let mut search = Search::new(Context {
                cache,
                table: diagram.as_ref(),
                endgame: table.map_or(0, |table| table.endgame),
                marks: marks.as_deref(),
                should_stop: &should_stop,
            });
            if let Ok(takes) = search.reaches(question, Key::new(question.class)) {
                answer.get_or_init(|| takes);
            }
            nodes.fetch_add(search.nodes % NODES_PER_POLL, Relaxed);
            has_ended.store(true, Relaxed);
        };
        marks.as_ref().inspect(|_| _ = live.searching_threads.fetch_add(helpers, Relaxed));
        work.for_each(0..1 + helpers, search);
        marks.as_ref().inspect(|_| _ = live.searching_threads.fetch_sub(helpers, Relaxed));
        self.nodes = nodes.into_inner();
        answer.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tricks::canonical::pattern::Pattern;

    #[test]
    fn a_search_ends_within_one_poll_of_being_told() {
        let class =
            Class::new([0x1555, 0xAAA, 0x1333, 0xCCC].map(|held| Pattern::new(13, held)), None);
        let (live, polls) = (Live::default(), AtomicU64::new(0));
        let mut searcher = live.searcher(None, Work::ALONE);
        let bounds = searcher.bounds(class, 26, &|| polls.fetch_add(1, Relaxed) >= 4);
        assert!(bounds.low < bounds.high && (1..=4 * NODES_PER_POLL).contains(&searcher.nodes));
    }
}
