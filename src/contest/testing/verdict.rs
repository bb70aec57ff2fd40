//! Runs a solution on one test, and gives our verdict and the judge's.

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

use crate::base::work::Work;
use crate::contest::judges::{Code, Judge, words};
use crate::contest::problem::{MEGABYTE, Problem};
use crate::contest::process::{CLOCK_FACTOR, Ending, Execution, execute};
use crate::contest::suite::Test;
use crate::solver::Solver;

const TOO_MUCH_DATA: &str = "it crashes under the memory limit, which also counts data that is never \
                             touched, such as a large static array";

/// Why a solution is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its output differs from the right one.
    WrongAnswer,
    /// It ran too long.
    TimeLimit,
    /// It was killed, exited with a status other than 0, or took too much memory.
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

/// A solution, and how to run it.
pub struct Trial<'a, P: Problem> {
    /// What it must solve.
    pub problem: P,
    /// Gives the right answers.
    pub solver: &'a Solver<'a, P::Game>,
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// On the processor time of each run.
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// Whether all that the judge would refuse is a failure.
    pub is_strict: bool,
    /// The runs at once, and where to report progress.
    pub work: Work<'a>,
}

/// Why a run is refused.
#[derive(Clone)]
pub struct Fault {
    pub verdict: Verdict,
    pub cause: String,
    /// The judge's verdict, if the run is refused only in a strict trial.
    pub if_strict: Option<Code>,
}

pub struct Run<C> {
    pub test: Test<C>,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub execution: Execution,
    /// The number of the first case whose answer is wrong or missing.
    pub first_wrong: Option<usize>,
    /// What the judge would say.
    pub code: Code,
    /// What only the judge has against a run that gave the right words.
    pub objections: Vec<Fault>,
    pub fault: Option<Fault>,
}

impl<P: Problem> Trial<'_, P> {
    /// Runs one test, with `margin` times the usual limit. It fails if the solution cannot start.
    pub(super) fn judge(&self, test: Test<P::Case>, margin: f64) -> Result<Run<P::Case>, String> {
        let ([input, expected], limit) =
            (test.texts::<P>(self.solver), self.time_limit.mul_f64(margin));
        let (execution, needs_more_data) = self.execute(&input, limit)?;
        let got = String::from_utf8_lossy(&execution.stdout).into_owned();
        let mut printed = words(&got).into_iter();
        let is_wrong = |line: &str| !line.split(' ').all(|word| printed.next() == Some(word));
        let first_wrong = expected.lines().position(is_wrong);
        let has_surplus = words(&got).len() > words(&expected).len();

        let seconds = self.time_limit.as_secs_f64();
        let is_over_limit = execution.usage.is_some_and(|usage| usage.cpu > limit);
        let slowness = match is_over_limit {
            true => format!("it took over {seconds} s of processor time"),
            false => format!(
                "it ran for over {CLOCK_FACTOR} times the {seconds} s allowed, by the clock"
            ),
        };
        let fault = match &execution.ending {
            _ if is_endless(&execution, has_surplus) => Some((
                Verdict::WrongAnswer,
                "it prints without end; does it stop where the input does?".into(),
            )),
            Ending::OutOfTime | Ending::Flooded => Some((Verdict::TimeLimit, slowness.clone())),
            // Threads can take more processor time than there is on the clock. Only the judge minds.
            _ if is_over_limit && execution.by_clock > limit => {
                Some((Verdict::TimeLimit, slowness.clone()))
            }
            Ending::Failure { how, .. } => {
                Some((Verdict::RuntimeError, format!("it ended with {how}")))
            }
            Ending::Success => first_wrong
                .map(|case| format!("case {} differs", case + 1))
                .or(has_surplus.then(|| "it printed more than the answers".into()))
                .map(|cause| (Verdict::WrongAnswer, cause)),
        };
        let fault = fault.map(|(verdict, cause)| Fault { verdict, cause, if_strict: None });

        // In the order in which a judge looks.
        let is_slow = is_over_limit || execution.ending == Ending::OutOfTime;
        let has_crashed = matches!(execution.ending, Ending::Failure { .. });
        let judged = [
            is_slow.then_some((Verdict::TimeLimit, (Code::TimeLimit, slowness))),
            self.memory_fault(&execution)
                .map(|cause| (Verdict::RuntimeError, (Code::MemoryLimit, cause))),
            has_crashed.then(|| (Verdict::RuntimeError, (Code::RuntimeError, String::new()))),
            needs_more_data
                .then(|| (Verdict::RuntimeError, (Code::RuntimeError, TOO_MUCH_DATA.into()))),
            (P::JUDGE == Judge::Dmoj && execution.stderr_bytes as u64 > MEGABYTE).then(|| {
                let cause = "it wrote over 1 MB to standard error".into();
                (Verdict::RuntimeError, (Code::OutputLimit, cause))
            }),
            P::JUDGE.check(&expected, &got).map(|layout| (Verdict::WrongAnswer, layout)),
        ];
        let objection = |(verdict, (code, cause))| Fault { verdict, cause, if_strict: Some(code) };
        let mut objections: Vec<Fault> = judged.into_iter().flatten().map(objection).collect();
        let code = objections.first().and_then(|first| first.if_strict).unwrap_or_default();
        objections.retain(|_| fault.is_none());
        let fault = fault.or(objections.first().filter(|_| self.is_strict).cloned());
        Ok(Run { test, input, expected, got, execution, first_wrong, code, objections, fault })
    }

    /// Also says whether DMOJ's limit on data makes it crash. The run is then one with no limit.
    fn execute(&self, input: &str, limit: Duration) -> Result<(Execution, bool), String> {
        let data_limit = self.memory_limit.filter(|_| P::JUDGE == Judge::Dmoj);
        let run = |data_limit| execute(self.command, input, limit, data_limit);
        let crashes = |run: &Execution| matches!(run.ending, Ending::Failure { .. });
        let limited = run(data_limit)?;
        if data_limit.is_none() || !crashes(&limited) {
            return Ok((limited, false));
        }
        // A crash that comes and goes is not the limit's doing.
        match run(None)? {
            free if crashes(&free) => Ok((free, false)),
            free if crashes(&run(data_limit)?) => Ok((free, true)),
            _ => Ok((limited, false)),
        }
    }

    fn memory_fault(&self, execution: &Execution) -> Option<String> {
        let (peak, limit) = (execution.usage?.peak_bytes, self.memory_limit?);
        (peak > limit).then(|| {
            let [peak, limit] = [peak, limit].map(|bytes| bytes as f64 / MEGABYTE as f64);
            format!(
                "it took {peak:.1} MB of memory, and {limit} MB are allowed \
                 (sanitizers and virtual machines need --memory-limit MB, or none)"
            )
        })
    }
}

fn is_endless(execution: &Execution, has_surplus: bool) -> bool {
    match execution.ending {
        Ending::OutOfTime => has_surplus && execution.printed_late,
        ref ending => *ending == Ending::Flooded,
    }
}
