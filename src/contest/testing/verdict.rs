//! Runs a solution on one test, and gives our verdict and the judge's.

use std::ffi::OsString;
use std::sync::OnceLock;
use std::time::Duration;

use super::mistake::{diagnose, differs};
use crate::base::{Work, as_name};
use crate::contest::judges::{Code, Judge, first_wrong, words};
use crate::contest::problem::{MEGABYTE, Problem};
use crate::contest::process::{
    Ban, CLOCK_FACTOR, Ending, Execution, Limits, dmoj_limits, execute, has_launcher,
};
use crate::contest::suite::Test;
use crate::solver::Solver;

const TOO_MUCH_DATA: &str = "it crashes under the memory limit, which also counts memory that is \
                             never touched, such as a large static or local array";

/// Why a solution is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Its output differs from the right one.
    WrongAnswer,
    /// It ran too long.
    TimeLimit,
    /// It was killed, exited with a status other than 0, or took too much memory.
    RuntimeError,
}

as_name!(Verdict);

/// A solution, and how to run it.
pub struct Trial<'a, P: Problem> {
    /// What it must solve.
    pub problem: P,
    /// Gives the right answers.
    pub solver: &'a Solver<P::Game>,
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// On the processor time of each run.
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// The runs at once, and where to report progress.
    pub work: Work<'a>,
    /// Worked out from the command when it first runs.
    pub limits: OnceLock<Limits>,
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
    /// `None` if it passes.
    pub verdict: Option<Verdict>,
    /// Why it is refused, or empty.
    pub cause: String,
    /// Whether the answers are right, so that the cause of any refusal is not in the game.
    pub has_right_words: bool,
}

impl<P: Problem> Trial<'_, P> {
    /// Runs one test, with `margin` times the usual limit. It fails if the solution cannot start.
    pub(super) fn judge(&self, test: Test<P::Case>, margin: f64) -> Result<Run<P::Case>, String> {
        let ([input, expected], limit) =
            (test.texts::<P>(self.solver), self.time_limit.mul_f64(margin));
        let (execution, needs_more_data) = self.execute(&input, limit)?;
        let got = String::from_utf8_lossy(&execution.stdout).into_owned();
        let first_wrong = first_wrong(&expected, &got);
        let has_surplus = words(&got).nth(words(&expected).count()).is_some();

        let seconds = self.time_limit.as_secs_f64();
        let is_over_limit = execution.usage.is_some_and(|usage| usage.cpu > limit);
        let has_right_words =
            first_wrong.is_none() && !has_surplus && execution.ending == Ending::Success;
        let is_noisy = P::JUDGE == Judge::Dmoj && execution.stderr_bytes as u64 > MEGABYTE;
        // In the order in which a judge looks.
        let (code, mut cause) = match (self.memory_fault(&execution), &execution.ending) {
            _ if is_over_limit => {
                (Code::TimeLimit, format!("it took over {seconds} s of processor time"))
            }
            (_, Ending::OutOfTime) => (
                Code::TimeLimit,
                format!(
                    "it ran for over {CLOCK_FACTOR} times the {seconds} s allowed, by the clock"
                ),
            ),
            (Some(cause), _) => (Code::MemoryLimit, cause),
            (_, Ending::Flooded) => (P::JUDGE.check(&expected, &got), String::new()),
            _ if is_noisy => (Code::OutputLimit, "it wrote over 1 MB to standard error".into()),
            (_, Ending::Failure { how, .. }) => {
                (Code::RuntimeError, format!("it ended with {how}"))
            }
            _ if needs_more_data => (Code::RuntimeError, TOO_MUCH_DATA.into()),
            _ => match (P::JUDGE.check(&expected, &got), first_wrong) {
                (Code::Accepted, _) => (Code::Accepted, String::new()),
                (code, Some(at)) => (code, differs(at)),
                (code, None) => (code, diagnose::<P>(&test.cases, &expected, &got).1),
            },
        };
        let is_endless = execution.ending == Ending::Flooded
            || execution.ending == Ending::OutOfTime && has_surplus && execution.printed_late;
        let verdict = match code {
            _ if is_endless => {
                cause = "it prints without end, or over 24 MB; does it stop where the input does?"
                    .into();
                Some(Verdict::WrongAnswer)
            }
            Code::Accepted => None,
            Code::TimeLimit => Some(Verdict::TimeLimit),
            Code::MemoryLimit | Code::RuntimeError | Code::OutputLimit => {
                Some(Verdict::RuntimeError)
            }
            _ => Some(Verdict::WrongAnswer),
        };
        Ok(Run {
            test,
            input,
            expected,
            got,
            execution,
            first_wrong,
            code,
            verdict,
            cause,
            has_right_words,
        })
    }

    fn limits(&self) -> Limits {
        *self.limits.get_or_init(|| match P::JUDGE {
            Judge::Dmoj if !has_launcher(self.command) => {
                dmoj_limits(self.command, self.memory_limit)
            }
            _ => Limits::default(),
        })
    }

    /// Whether it tries to start a thread or a process that the judge denies it.
    pub(super) fn breaks_ban(&self, input: &str) -> bool {
        let ban = self.limits().ban.map(|ban| Ban { is_fatal: true, ..ban });
        let run = || execute(self.command, input, self.time_limit, Limits { memory: None, ban });
        // That is by SIGSYS, for which a shell ends with the status 159.
        ban.is_some()
            && matches!(run().map(|it| it.ending), Ok(Ending::Failure { how, .. }) if how.contains("SIGSYS") || how.ends_with(" 159"))
    }

    /// Also says whether DMOJ's limits make it crash. The run is then one with no limit.
    fn execute(&self, input: &str, limit: Duration) -> Result<(Execution, bool), String> {
        let limits @ Limits { memory, .. } = self.limits();
        let run = |memory| execute(self.command, input, limit, Limits { memory, ..limits });
        let crashes = |run: &Execution| matches!(run.ending, Ending::Failure { .. });
        let limited = run(memory)?;
        if memory.is_none() || !crashes(&limited) {
            return Ok((limited, false));
        }
        // A crash that comes and goes is not the limit's doing.
        match run(None)? {
            free if crashes(&free) => Ok((free, false)),
            free if crashes(&run(memory)?) => Ok((free, true)),
            _ => Ok((limited, false)),
        }
    }

    fn memory_fault(&self, execution: &Execution) -> Option<String> {
        let (peak, limit) = (execution.usage?.peak_bytes, self.memory_limit?);
        (peak > limit && !has_launcher(self.command)).then(|| {
            let [peak, limit] = [peak, limit].map(|bytes| bytes as f64 / MEGABYTE as f64);
            format!(
                "it took {peak:.1} MB of memory, and {limit} MB are allowed \
                 (sanitizers and virtual machines need --memory-limit MB, or none)"
            )
        })
    }
}
