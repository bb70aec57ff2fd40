//! Runs a solution on a plan of tests.

use std::io;
use std::num::NonZeroUsize;

use super::problem::Contest;
use super::shrink;
use super::suite::Plan;
use super::verdict::{FailedRun, Stop, Trial, Verdict};

/// The result of a trial.
pub struct Outcome<C> {
    /// The cases sent, up to the end of the file that failed.
    pub cases: u64,
    /// The smallest failure found, or `None` if the solution is accepted.
    pub failure: Option<FailedRun<C>>,
}

impl<G: Contest> Trial<'_, G> {
    /// Runs the plan up to its first failure, and shrinks that. It fails only if the solution
    /// cannot be started.
    pub fn run(&self, plan: &Plan<G>) -> io::Result<Outcome<G::Case>> {
        let (meter, mut work) = (self.work.meter(plan.tests() as u64), self.work);
        let (mut passed, mut cases) = (0, 0);
        loop {
            let first = passed;
            let run = |_: &mut (), number| {
                let test = plan.test(first + number);
                (test.cases.len() as u64, self.judge(test, self.time_limit))
            };
            let ending =
                work.in_order(plan.tests() - first, 2 * work.thread_count(), run, |(sent, run)| {
                    run?;
                    (passed, cases) = (passed + 1, cases + sent);
                    meter.advance(1);
                    Ok(())
                });
            match ending {
                Ok(()) => return Ok(Outcome { cases, failure: None }),
                Err(Stop::CannotRun(error)) => return Err(error),
                // Runs at the same time slow each other down, and the judge gives each a machine.
                Err(Stop::Failed(slow))
                    if slow.verdict == Verdict::TimeLimit && work.thread_count() > 1 =>
                {
                    work = work.with_threads(NonZeroUsize::MIN);
                }
                Err(Stop::Failed(failure)) => {
                    let cases = cases + failure.test.cases.len() as u64;
                    return Ok(Outcome { cases, failure: Some(shrink::shrink(self, *failure)) });
                }
            }
        }
    }
}
