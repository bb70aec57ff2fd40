//! Recognises the mistakes that are plain from a solution's output.

use super::verdict::{Run, Verdict};
use crate::base::quote::{printable, quote};
use crate::contest::problem::Problem;
use crate::contest::process::Ending;

const FREOPEN: &str = "a leftover freopen often does that";

/// A mistake that has nothing to do with the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    Endless,
    Silent,
    OtherText,
    Slip(&'static str),
}

/// The mistake in a failed run, and its cause in words. Unless `is_first`, the solution has passed
/// other tests, and so does not make the same slip in every answer.
pub fn recognise<P: Problem>(run: &Run<P::Case>, is_first: bool) -> Option<(Mistake, String)> {
    let fault = run.fault.as_ref().filter(|fault| !fault.has_right_words)?;
    let is_silent = is_first && run.got.trim().is_empty() && !run.expected.is_empty();
    match (&run.execution.ending, fault.verdict) {
        (Ending::Flooded | Ending::OutOfTime, Verdict::WrongAnswer) => {
            Some((Mistake::Endless, fault.cause.clone()))
        }
        (Ending::Failure { how, is_signal: false }, _)
            if is_silent && run.execution.stderr.is_empty() =>
        {
            Some((Mistake::Silent, format!("it printed nothing and ended with {how}; {FREOPEN}")))
        }
        (Ending::Success, Verdict::WrongAnswer) if is_silent => {
            Some((Mistake::Silent, format!("it printed nothing; {FREOPEN}")))
        }
        (Ending::Success, Verdict::WrongAnswer) => {
            let slip = P::slip(&run.test.cases, &run.got).filter(|_| is_first);
            slip.map(|[slip, words]| (Mistake::Slip(slip), words.into()))
                .or_else(|| Some((Mistake::OtherText, other_text(&run.expected, &run.got)?)))
        }
        _ => None,
    }
}

/// Names the first line that holds more than an answer, if all the right answers are there in order.
pub fn other_text(expected: &str, got: &str) -> Option<String> {
    // A line that is just the answer counts before one that only has it in other text.
    [false, true].into_iter().find_map(|may_share_line| {
        let (mut answers, mut stray) = (expected.lines().peekable(), None);
        for (number, line) in (1..).zip(got.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
            if answers.next_if_eq(&&*words).is_none() {
                let ends_in = |answer: &&str| {
                    words.strip_suffix(answer).is_some_and(|start| {
                        start.contains(char::is_alphabetic) && !start.ends_with(char::is_numeric)
                    })
                };
                answers.next_if(|answer| may_share_line && ends_in(answer));
                stray = stray.or(Some((number, quote(line))));
            }
        }
        let (number, line) = stray.filter(|_| answers.next().is_none())?;
        Some(format!("the answers are right, but line {number} has other text: {line}"))
    })
}

/// The error and summary lines of a sanitizer's report, if there is one.
pub fn sanitizer_lines(stderr: &str) -> Vec<&str> {
    let is_telling = |line: &&str| {
        let is_heading =
            ["ERROR: ", "WARNING: ", "SUMMARY: "].iter().any(|word| line.contains(word));
        is_heading && line.contains("Sanitizer") || line.contains(": runtime error: ")
    };
    stderr.lines().filter(is_telling).collect()
}

/// What the sanitizer found, from the last of its lines.
pub fn sanitizer_cause(lines: &[&str]) -> Option<String> {
    let line = lines.last()?;
    let finding = line.split_once("SUMMARY: ").map_or(*line, |(_, finding)| finding);
    Some(format!(
        "a sanitizer reports {}",
        printable(&String::from_iter(finding.chars().take(200)))
    ))
}
