//! Runs numbered jobs on all threads, and hands their results to the calling thread in order.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::threads::{Work, lock, with_helpers};

struct Shared<T> {
    queue: Mutex<Queue<T>>,
    changed: Condvar,
    ahead: usize,
}

struct Queue<T> {
    started: usize,
    handed: usize,
    /// Lowered to stop the threads.
    jobs: usize,
    finished: VecDeque<Option<T>>,
}

/// Stops the other threads when dropped, so that none waits for one that has panicked.
struct StopOnDrop<'a, T>(&'a Shared<T>);

impl<T> Drop for StopOnDrop<'_, T> {
    fn drop(&mut self) {
        lock(&self.0.queue).jobs = 0;
        self.0.changed.notify_all();
    }
}

impl Work<'_> {
    /// What `make` gives for each of `0..jobs`, in order.
    pub(crate) fn map<T: Send>(&self, jobs: usize, make: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let mut made = Vec::from_iter((0..jobs).map(|_| None));
        self.for_each(made.iter_mut().enumerate(), |(job, it)| *it = Some(make(job)));
        made.into_iter().flatten().collect()
    }

    /// Gives `take` the result of `make` for each number below `jobs`, until it fails.
    ///
    /// No job starts more than `ahead` past the one that `take` waits for, which bounds the memory.
    /// Each thread has a scratch value `S` of its own. One job starts no thread.
    /// A panic on any thread reaches the caller.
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
        let queue = Mutex::new(Queue { started: 0, handed: 0, jobs, finished: VecDeque::new() });
        let shared = Shared { queue, changed: Condvar::new(), ahead };
        let help = || {
            let on_panic = StopOnDrop(&shared);
            let (mut scratch, mut queue) = (S::default(), lock(&shared.queue));
            while queue.started < queue.jobs {
                queue = shared.work_or_wait(queue, |job| make(&mut scratch, job));
            }
            std::mem::forget(on_panic);
        };
        let mut ending = Ok(());
        with_helpers(threads - 1, &help, &mut || {
            let _stop = StopOnDrop(&shared);
            let result = |job| shared.result(job, |job| make(&mut scratch, job));
            ending = (0..jobs).map_while(result).try_for_each(&mut take);
        });
        ending
    }
}

impl<T> Shared<T> {
    /// Helps with the work until the result of `job` is there, or a thread has panicked.
    fn result(&self, job: usize, mut make: impl FnMut(usize) -> T) -> Option<T> {
        let mut queue = lock(&self.queue);
        while job < queue.jobs {
            if let Some(result) = queue.finished.front_mut().and_then(Option::take) {
                queue.finished.pop_front();
                queue.handed = job + 1;
                self.changed.notify_all();
                return Some(result);
            }
            queue = self.work_or_wait(queue, &mut make);
        }
        None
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
        queue.finished.push_back(None);
        drop(queue);
        let result = make(job);
        let mut queue = lock(&self.queue);
        let place = job - queue.handed;
        queue.finished[place] = Some(result);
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
    fn a_panic_on_any_thread_reaches_the_caller() {
        for is_in_helper in [true, false] {
            let caller = thread::spawn(move || {
                let (lead, has_begun) = (thread::current().id(), AtomicUsize::new(0));
                let make = |_: &mut (), _| {
                    if (thread::current().id() != lead) == is_in_helper {
                        has_begun.store(1, SeqCst);
                        panic!("in a job");
                    }
                    while has_begun.load(SeqCst) == 0 {
                        thread::yield_now();
                    }
                };
                work().in_order(1000, 8, make, Ok::<(), ()>)
            });
            // The minute only turns a hang into a failure.
            let mut waits = (0..60_000).map(|_| thread::sleep(std::time::Duration::from_millis(1)));
            assert!(waits.any(|()| caller.is_finished()) && caller.join().is_err());
        }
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
