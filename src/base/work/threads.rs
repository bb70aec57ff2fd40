//! Spreads a long job over threads and reports how far it is.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, mpsc};
use std::{fmt, thread};

use super::memory::affordable_threads;

/// How to run a long job. The default uses all cores and reports nothing.
#[derive(Clone, Copy, Default)]
pub struct Work<'a> {
    threads: Option<NonZeroUsize>,
    progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl<'a> Work<'a> {
    /// On the calling thread, with no progress.
    pub(crate) const ALONE: Self = Self { threads: Some(NonZeroUsize::MIN), progress: None };

    /// Uses at most this many threads. No result depends on it.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Calls `progress` often, from any of the threads, with the fraction done, from 0 to 1.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub(crate) fn thread_count(&self) -> usize {
        // Asking reads several files of the system.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        self.threads.map_or_else(|| *CORES, usize::from)
    }

    pub(super) fn threads_for(&self, jobs: usize) -> usize {
        if jobs > 1 { affordable_threads(self.thread_count().min(jobs), 0) } else { 1 }
    }

    /// With no more threads than leave `bytes` of memory for the job itself.
    pub(crate) fn leaving(self, bytes: usize) -> Self {
        Self { threads: NonZeroUsize::new(affordable_threads(self.thread_count(), bytes)), ..self }
    }

    /// Runs `run` on every job, each on whichever thread is free.
    pub(crate) fn for_each<J>(&self, jobs: impl Iterator<Item = J> + Send, run: impl Fn(J) + Sync) {
        let threads = self.threads_for(jobs.size_hint().1.unwrap_or(usize::MAX));
        let jobs = Mutex::new(jobs);
        let take = || lock(&jobs).next();
        let drain = || std::iter::from_fn(take).for_each(&run);
        with_helpers(threads - 1, &drain, &mut &drain);
    }

    pub(crate) fn meter(&self, total: u64) -> Meter<'a> {
        Meter { done: AtomicU64::new(0), total, progress: self.progress }
    }
}

/// Takes a lock even if a thread has panicked with it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `lead` on this thread and `help` on each of some new ones, and waits for all. If the
/// system refuses a thread, there is one fewer.
pub fn with_helpers(helpers: usize, help: &(dyn Fn() + Sync), lead: &mut dyn FnMut()) {
    if helpers == 0 {
        return lead();
    }
    thread::scope(|scope| {
        let (starting, all_started) = mpsc::channel::<()>();
        for starting in std::iter::repeat_n(starting, helpers) {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                drop(starting);
                help();
            });
        }
        // Linux can leave a new thread behind its busy parent for milliseconds, but it wakes
        // a sleeping one on an idle core.
        let _ = all_started.recv();
        lead()
    })
}

impl fmt::Debug for Work<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Work").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Counts the steps of a job from any thread.
pub struct Meter<'a> {
    done: AtomicU64,
    total: u64,
    progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl Meter<'_> {
    pub fn advance(&self, steps: u64) {
        if let Some(progress) = self.progress {
            progress((self.done.fetch_add(steps, Relaxed) + steps) as f64 / self.total as f64);
        }
    }
}
