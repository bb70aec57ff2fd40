//! Runs a solution on a plan of tests, and confirms a failure before it believes it.

use std::time::Instant;

use super::failure::FailedRun;
use super::shrink::patience;
use super::verdict::{Run, Trial, Verdict};
use crate::base::Work;
use crate::contest::judges::{Code, Judge};
use crate::contest::problem::Problem;
use crate::contest::process::{Usage, has_crlf, has_launcher, why_not_started};
use crate::contest::suite::Plan;

/// After so many more slow tests, the rest are taken to be slow too.
const MOST_SLOW_TESTS: usize = 8;

const LAUNCHER: &str = "memory and threads are not judged, since those of the launcher would count \
                        too; name the solution or its interpreter first to have them judged";

/// The result of a trial.
#[derive(Default)]
pub struct Outcome {
    /// The cases sent, up to the end of the file that failed.
    pub cases: u64,
    /// The smallest failure found, or `None` if the solution is accepted.
    pub failure: Option<FailedRun>,
    /// What the judge would say.
    pub code: Code,
    /// The most that any run has used, if the system tells.
    pub usage: Option<Usage>,
    /// Failures that went away, a slow test before a wrong answer, and what was not judged.
    pub warnings: Vec<String>,
}

impl Outcome {
    fn add_usage(&mut self, usage: Option<Usage>) {
        if let Some(Usage { cpu, peak_bytes }) = usage {
            let most = self.usage.get_or_insert_default();
            *most = Usage { cpu: cpu.max(most.cpu), peak_bytes: peak_bytes.max(most.peak_bytes) };
        }
    }

    fn add_passed<C>(&mut self, run: Run<C>) {
        self.cases += run.test.cases.len() as u64;
        self.add_usage(run.execution.usage);
    }

    fn failed(mut self, sent: u64, failure: FailedRun) -> Self {
        self.add_usage(failure.usage);
        Self { cases: self.cases + sent, code: failure.code, failure: Some(failure), ..self }
    }
}

impl<P: Problem> Trial<'_, P> {
    /// Runs the plan up to its first failure, and shrinks that. It fails only if the solution
    /// cannot be started, with a message that says what to do.
    pub fn run(&self, plan: &Plan<P>) -> Result<Outcome, String> {
        let (meter, mut work, mut passed) = (self.work.meter(plan.tests() as u64), self.work, 0);
        let mut outcome = Outcome::default();
        if has_launcher(self.command) && (P::JUDGE == Judge::Dmoj || self.memory_limit.is_some()) {
            outcome.warnings.push(LAUNCHER.into());
        }
        let mut has_retried = false;
        loop {
            let first = passed;
            let judge = |_: &mut (), number| self.judge(plan.test(first + number), 1.0);
            let ending = work.in_order(
                plan.tests() - first,
                2 * work.thread_count(),
                judge,
                |run| match run {
                    Ok(run) if run.verdict.is_none() => {
                        outcome.add_passed(run);
                        passed += 1;
                        meter.advance(1);
                        Ok(())
                    }
                    run => Err(Box::new(run)),
                },
            );
            let Err(suspect) = ending else { return Ok(outcome) };

            // Runs at the same time can slow or disturb each other, and the judge gives each a machine.
            let again = self.judge(plan.test(passed), 1.0)?;
            // With `#!/usr/bin/env`, the start succeeds and `env` fails.
            if passed == 0
                && again.code == Code::RuntimeError
                && again.got.is_empty()
                && let Some(program) = self.command.first()
                && has_crlf(program)
            {
                return Err(why_not_started(program, "its interpreter failed"));
            }
            let (name, sent) = (again.test.name.clone(), again.test.cases.len() as u64);
            if let Some(verdict) = again.verdict {
                let is_slow = verdict == Verdict::TimeLimit;
                let (run, verdict) =
                    match is_slow.then(|| self.wrong_answer(plan, passed + 1, work)) {
                        Some(Some(wrong)) => {
                            outcome
                                .warnings
                                .push(format!("the test {name} failed too: {}", again.cause));
                            (wrong, Verdict::WrongAnswer)
                        }
                        _ => (again, verdict),
                    };
                let failure = self.examine(work, run, verdict, outcome.cases == 0);
                return Ok(outcome.failed(sent, failure));
            }
            let what = match *suspect {
                Ok(run @ Run { verdict: Some(verdict), .. })
                    if verdict != Verdict::TimeLimit && work.thread_count() == 1 =>
                {
                    return Ok(outcome.failed(sent, FailedRun::unrepeatable::<P>(run, verdict)));
                }
                Ok(Run { cause, .. }) | Err(cause) => cause,
            };
            let remark = match work.thread_count() {
                1 => (!has_retried).then_some("passed on a second try"),
                _ => Some("that cannot be repeated alone, so the rest ran one at a time"),
            };
            has_retried |= work.thread_count() == 1;
            outcome.warnings.extend(
                remark.map(|remark| format!("the test {name} failed ({what}), but {remark}")),
            );
            outcome.add_passed(again);
            meter.advance(1);
            (passed, work) = (passed + 1, Work::ALONE);
        }
    }

    /// Looks for one from a test on, as long as patience lasts. No speed would mend that.
    fn wrong_answer(&self, plan: &Plan<P>, first: usize, work: Work) -> Option<Run<P::Case>> {
        let (end, mut slow) = (Instant::now() + patience(self.time_limit), 0);
        let judge = |number| self.judge(plan.test(number), 1.0).ok();
        let verdict = |_: &mut (), at| judge(Some(first + at).filter(|_| Instant::now() < end)?);
        let mut number = first;
        let found = work.in_order(plan.tests() - first, work.thread_count(), verdict, |run| {
            let verdict = run.ok_or(None)?.verdict;
            slow += usize::from(verdict == Some(Verdict::TimeLimit));
            match verdict {
                Some(Verdict::WrongAnswer) => return Err(Some(number)),
                _ if slow == MOST_SLOW_TESTS => return Err(None),
                _ => number += 1,
            }
            Ok(())
        });
        // It must be wrong alone too.
        judge(found.err()??).filter(|run| run.verdict == Some(Verdict::WrongAnswer))
    }
}
