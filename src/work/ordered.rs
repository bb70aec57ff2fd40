//! Runs numbered jobs on all threads, and hands their results to the calling thread in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::{Work, with_helpers};

struct Line<T> {
    queue: Mutex<Queue<T>>,
    changed: Condvar,
    ahead: usize,
}

struct Queue<T> {
    started: usize,
    handed: usize,
    /// Lowered to stop the threads.
    jobs: usize,
    finished: BTreeMap<usize, T>,
}

impl Work<'_> {
    /// Gives `take` the result of `make` for each number below `jobs`, until it fails.
    ///
    /// No job starts more than `ahead` past the one that `take` waits for, which bounds the memory.
    /// Each thread has a scratch value `S` of its own. One job starts no thread.
    pub(crate) fn in_order<S: Default, T: Send, E>(
        &self,
        jobs: usize,
        ahead: usize,
        make: impl Fn(&mut S, usize) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (threads, mut scratch) = (self.threads_for(jobs), S::default());
        if threads == 1 {
            return (0..jobs).try_for_each(|job| take(make(&mut scratch, job)));
        }
        let queue = Mutex::new(Queue { started: 0, handed: 0, jobs, finished: BTreeMap::new() });
        let line = Line { queue, changed: Condvar::new(), ahead };
        let help = || {
            let (mut scratch, mut queue) = (S::default(), line.lock());
            while queue.started < queue.jobs {
                queue = line.work_or_wait(queue, |job| make(&mut scratch, job));
            }
        };
        with_helpers(threads - 1, help, || {
            let ending =
                (0..jobs).try_for_each(|job| take(line.result(job, |job| make(&mut scratch, job))));
            line.lock().jobs = 0;
            line.changed.notify_all();
            ending
        })
    }
}

impl<T> Line<T> {
    fn lock(&self) -> MutexGuard<'_, Queue<T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Helps with the work until the result of `job` is there.
    fn result(&self, job: usize, mut make: impl FnMut(usize) -> T) -> T {
        let mut queue = self.lock();
        loop {
            if let Some(result) = queue.finished.remove(&job) {
                queue.handed = job + 1;
                self.changed.notify_all();
                return result;
            }
            queue = self.work_or_wait(queue, &mut make);
        }
    }

    /// Does the next job if it may start, and else waits for a change.
    fn work_or_wait<'a>(
        &'a self,
        mut queue: MutexGuard<'a, Queue<T>>,
        make: impl FnOnce(usize) -> T,
    ) -> MutexGuard<'a, Queue<T>> {
        let job = queue.started;
        if job >= queue.jobs.min(queue.handed.saturating_add(self.ahead)) {
            return self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        queue.started += 1;
        drop(queue);
        let result = make(job);
        let mut queue = self.lock();
        queue.finished.insert(job, result);
        self.changed.notify_all();
        queue
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::thread;

    use super::*;

    fn work() -> Work<'static> {
        Work::default().with_threads(NonZeroUsize::new(4).unwrap())
    }

    #[test]
    fn one_job_starts_no_thread() {
        let maker = work().in_order(1, 1, |_: &mut (), _| thread::current().id(), Err);
        assert_eq!(maker, Err(thread::current().id()));
    }

    #[test]
    fn results_come_in_order_and_no_job_runs_far_ahead() {
        let (latest, mut taken) = (AtomicUsize::new(0), 0);
        let make = |_: &mut (), job| (latest.fetch_max(job, SeqCst), job).1;
        let ending = work().in_order(10_000, 8, make, |job| {
            assert!(job == taken && latest.load(SeqCst) <= job + 8);
            taken += 1;
            if job < 5000 { Ok(()) } else { Err(job) }
        });
        assert_eq!(ending, Err(5000));
    }
}
