//! Runs a solution on a plan of tests, and gives the judge's verdict.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;
use std::{fmt, io};

use super::execute::{Ending, Execution, execute};
use super::suite::{Plan, Test};
use super::{Contest, shrink};
use crate::solver::Solver;
use crate::work::Work;

/// Of a solution's output, this much is reported.
const OUTPUT_KEPT: usize = 1 << 12;

/// Why the judge would refuse a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its words differ from the right ones.
    WrongAnswer,
    /// It ran too long.
    TimeLimit,
    /// It was killed, or exited with a status other than 0.
    RuntimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError => "runtime-error",
        })
    }
}

/// A run that the judge would refuse.
pub struct Failure<C> {
    /// What the judge would say.
    pub verdict: Verdict,
    /// How the run ended, in words.
    pub cause: String,
    /// The file that it was given.
    pub test: Test<C>,
    /// That file's text.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The start of its output.
    pub got: String,
    /// The end of its standard error.
    pub stderr: String,
    /// The first case that it did not answer rightly, or else the last.
    pub case: Option<C>,
}

/// The result of a trial.
pub struct Outcome<C> {
    /// The cases sent, up to the end of the file that failed.
    pub cases: u64,
    /// The smallest failure found, or `None` if the solution is accepted.
    pub failure: Option<Failure<C>>,
}

/// A solution, and how to run it.
pub struct Trial<'a, G: Contest> {
    /// Gives the right answers.
    pub solver: &'a Solver<'a, G>,
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// For each run.
    pub time_limit: Duration,
    /// The runs at once, and where to report progress.
    pub work: Work<'a>,
}

/// Why a series of runs stopped.
pub(super) enum Stop<C> {
    Failed(Box<Failure<C>>),
    CannotRun(io::Error),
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

    /// Runs one test.
    pub(super) fn judge(&self, test: Test<G::Case>, limit: Duration) -> Result<(), Stop<G::Case>> {
        let [input, expected] = test.texts(self.solver);
        let Execution { ending, stdout, stderr } =
            execute(self.command, &input, limit).map_err(Stop::CannotRun)?;
        let got = String::from_utf8_lossy(&stdout);
        let mut words = got.split_ascii_whitespace();
        let is_wrong = |line: &str| !line.split(' ').all(|word| words.next() == Some(word));
        let first_wrong = expected.lines().position(is_wrong);
        let (verdict, cause) = match ending {
            Ending::Flooded => (Verdict::WrongAnswer, "it printed far too much".into()),
            Ending::OutOfTime => {
                (Verdict::TimeLimit, format!("it ran for over {} s", self.time_limit.as_secs_f64()))
            }
            Ending::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("it ended with {status}"))
            }
            Ending::Exited(_) => match first_wrong {
                Some(case) => (Verdict::WrongAnswer, format!("case {} differs", case + 1)),
                None if words.next().is_none() => return Ok(()),
                None => (Verdict::WrongAnswer, "it printed more than the answers".into()),
            },
        };
        let case = first_wrong.map_or(test.cases.last(), |case| test.cases.get(case)).copied();
        let [got, stderr] = [&stdout[..stdout.len().min(OUTPUT_KEPT)], &stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        let failure = Failure { verdict, cause, test, input, expected, got, stderr, case };
        Err(Stop::Failed(Box::new(failure)))
    }
}
