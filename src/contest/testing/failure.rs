//! Turns a failed run into a report: shrinks it, and looks for its cause.

use serde::Serialize;

use super::mistake::{self, FREOPEN, diagnose};
use super::shrink::shrink;
use super::verdict::{Run, Trial, Verdict};
use crate::base::Work;
use crate::contest::judges::Code;
use crate::contest::problem::{Mistake, Problem};
use crate::contest::process::{Ending, Usage};
use crate::contest::suite::Test;

/// Of a solution's output and of its standard error, so many bytes are reported.
const OUTPUT_KEPT: usize = 1 << 12;
const STDERR_KEPT: usize = 1 << 11;
/// A failure that takes little time is repeated so often, to see whether it always happens.
const REPEATS: usize = 3;

/// A run that is refused.
#[derive(Serialize)]
pub struct FailedRun {
    /// Why, in one word.
    #[serde(skip)]
    pub verdict: Verdict,
    /// Why, in a sentence.
    pub cause: String,
    /// The name of the test that it came from.
    pub test: String,
    /// The file that it was given.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The start of its output.
    pub got: String,
    /// The end of its standard error, or the lines that matter of a sanitizer's report.
    pub stderr: String,
    /// The place of the case to explain and the line printed for it, unless the cause is not in the game.
    #[serde(skip)]
    pub case: Option<(usize, String)>,
    /// What the judge would say, in its own letters, or else that its statement leaves this open.
    #[serde(skip)]
    pub judged: String,
    #[serde(skip)]
    pub(super) code: Code,
    #[serde(skip)]
    pub(super) usage: Option<Usage>,
}

impl FailedRun {
    /// `plain_cause` is a cause that needs no analysis of the game.
    fn new<P: Problem>(run: Run<P::Case>, verdict: Verdict, plain_cause: Option<String>) -> Self {
        let judged = match open_question::<P>(&run) {
            Some(what) => format!("The statement is silent about {what}, so this is our reading."),
            None => format!(
                "{} would say {}.",
                P::JUDGE,
                P::JUDGE.names(run.code, &run.execution.ending)[0]
            ),
        };
        let Run {
            test, input, expected, got, execution, first_wrong, code, has_right_words, ..
        } = run;
        let stderr = String::from_utf8_lossy(&execution.stderr);
        let sanitizer = mistake::sanitizer_lines(&stderr);
        let plain_cause =
            mistake::sanitizer_cause(&sanitizer).filter(|_| !has_right_words).or(plain_cause);
        let number = first_wrong.or(test.cases.len().checked_sub(1));
        let case = number.filter(|_| plain_cause.is_none() && !has_right_words).map(|at| {
            let mut lines = got.lines().filter(|line| !line.trim().is_empty());
            (at, lines.nth(at).unwrap_or_default().into())
        });
        let stderr = match sanitizer.is_empty() {
            true => stderr.as_bytes().into(),
            false => (sanitizer.join("\n") + "\n").into_bytes(),
        };
        let [got, stderr] = [
            &got.as_bytes()[..got.len().min(OUTPUT_KEPT)],
            &stderr[stderr.len().saturating_sub(STDERR_KEPT)..],
        ]
        .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Self {
            verdict,
            cause: plain_cause.unwrap_or(run.cause),
            test: test.name,
            input,
            expected,
            got,
            stderr,
            case,
            judged,
            code,
            usage: execution.usage,
        }
    }

    /// A failure that did not always happen when its input was sent again.
    pub(super) fn unrepeatable<P: Problem>(run: Run<P::Case>, verdict: Verdict) -> Self {
        let cause = format!(
            "{}, but this cannot be repeated: the same input also passed. \
             Look for uninitialised memory, random numbers or files that it keeps",
            run.cause
        );
        Self::new::<P>(run, verdict, Some(cause))
    }
}

impl<P: Problem> Trial<'_, P> {
    /// The report on a run that failed alone with `verdict`. `is_first` if no case has passed.
    pub(super) fn examine(
        &self,
        work: Work,
        run: Run<P::Case>,
        verdict: Verdict,
        is_first: bool,
    ) -> FailedRun {
        if self.breaks_ban(&run.input) {
            let cause = format!(
                "{}. It tries to start a thread or a process, and {} allows its language none",
                run.cause,
                P::JUDGE
            );
            return FailedRun::new::<P>(run, verdict, Some(cause));
        }
        let mistake = |run: &Run<P::Case>| recognise::<P>(run, is_first);
        let kind = |run: &Run<P::Case>| mistake(run).map(|(kind, _)| kind);
        let (first_kind, is_open) = (kind(&run), open_question::<P>(&run).is_some());
        let (has_right_words, is_wrong) = (run.has_right_words, run.first_wrong.is_some());
        // A mistake must stay in view. One that shows only in a tiny input may be chance.
        let run = shrink(self, work, run, |smaller| {
            (smaller.verdict, smaller.has_right_words) == (Some(verdict), has_right_words)
                && match first_kind {
                    Some(_) => kind(smaller) == first_kind,
                    // With no cases left, a wrong answer would pass for stray text.
                    None => {
                        verdict != Verdict::WrongAnswer || smaller.first_wrong.is_some() == is_wrong
                    }
                }
                && (is_open || open_question::<P>(smaller).is_none())
        });
        let passes = |test| self.judge(test, 1.0).is_ok_and(|run| run.verdict.is_none());
        let is_quick = verdict != Verdict::TimeLimit && kind(&run) != Some(Mistake::Endless);
        if is_quick && (0..REPEATS).any(|_| passes(run.test.clone())) {
            return FailedRun::unrepeatable::<P>(run, verdict);
        }
        let recognised = mistake(&run).filter(|_| first_kind.is_some()).map(|(_, cause)| cause);
        let left_over = || {
            let at = suspect_of_left_over_state(&run)?;
            passes(Test { cases: run.test.cases[at..=at].into(), ..run.test.clone() }).then(|| {
                format!(
                    "{}, but case {} passes when sent alone, so state is left over from an earlier one",
                    run.cause,
                    at + 1
                )
            })
        };
        let cause = recognised.or_else(left_over);
        FailedRun::new::<P>(run, verdict, cause)
    }
}

/// The usual mistake in a failed run, and its cause in words. Unless `is_first`, the solution has
/// passed other tests, and so does not make the same slip in every answer.
fn recognise<P: Problem>(run: &Run<P::Case>, is_first: bool) -> Option<(Mistake, String)> {
    let verdict = run.verdict.filter(|_| !run.has_right_words)?;
    let diagnosis = || diagnose::<P>(&run.test.cases, &run.expected, &run.got);
    match (&run.execution.ending, verdict) {
        (Ending::Flooded | Ending::OutOfTime, Verdict::WrongAnswer) => {
            Some((Mistake::Endless, run.cause.clone()))
        }
        (Ending::Failure { how, is_signal: false }, _)
            if is_first && run.execution.stderr.is_empty() =>
        {
            let cause = format!("it printed nothing and ended with {how}; {FREOPEN}");
            (diagnosis().0 == Some(Mistake::Silent)).then_some((Mistake::Silent, cause))
        }
        (Ending::Success, Verdict::WrongAnswer) => match diagnosis() {
            (Some(mistake @ (Mistake::OtherText | Mistake::Character | Mistake::Short)), cause) => {
                Some((mistake, cause))
            }
            (mistake, cause) => Some((mistake.filter(|_| is_first)?, cause)),
        },
        _ => None,
    }
}

/// What the statement leaves open, if that is where a run's answer is wrong.
fn open_question<P: Problem>(run: &Run<P::Case>) -> Option<&'static str> {
    let wrong = run.first_wrong.filter(|_| run.code == Code::WrongAnswer)?;
    P::open_question(&run.test.cases[wrong])
}

/// The case, if it is not the first, at which a run crashed or gave an answer that is wrong.
fn suspect_of_left_over_state<C>(run: &Run<C>) -> Option<usize> {
    let words = |text: &str| text.split_whitespace().count();
    let at = match run.verdict? {
        Verdict::WrongAnswer if words(&run.got) == words(&run.expected) => run.first_wrong?,
        // The answers before a crash may never have been written out.
        Verdict::RuntimeError => run.test.cases.len().checked_sub(1)?,
        _ => return None,
    };
    (at > 0 && !run.has_right_words).then_some(at)
}
