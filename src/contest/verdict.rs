//! Runs a solution on one test, and gives the judge's verdict.

use std::ffi::OsString;
use std::time::Duration;
use std::{fmt, io};

use super::execute::{Ending, Execution, execute};
use super::problem::Contest;
use super::suite::Test;
use crate::base::work::Work;
use crate::solver::Solver;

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
pub struct FailedRun<C> {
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
    Failed(Box<FailedRun<C>>),
    CannotRun(io::Error),
}

impl<G: Contest> Trial<'_, G> {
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
        let failure = FailedRun { verdict, cause, test, input, expected, got, stderr, case };
        Err(Stop::Failed(Box::new(failure)))
    }
}
