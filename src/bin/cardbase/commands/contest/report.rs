//! Prints the outcome of `cardbase test`.

use std::path::Path;
use std::time::Duration;

use cardbase::Game;
use cardbase::contest::{FailedRun, MEGABYTE, Outcome, Usage};
use cardbase::text::{counted, printable};
use serde::Serialize;

use crate::screens::grade::{hints, why};
use crate::screens::paint::{Ink, paint};
use crate::shell::output::shown;

const MOST_LINES: usize = 24;
const MOST_STDERR_LINES: usize = 10;
const WIDTH: usize = 74;

pub fn text(game: Game, outcome: &Outcome, saved: Option<&Path>) -> String {
    let cases = counted(outcome.cases, "case");
    let Some(failure) = &outcome.failure else {
        return format!("{}: {cases}", paint(Ink::Green, "accepted"));
    };
    let FailedRun { verdict, cause, test, input, expected, got, stderr, case, judged, .. } =
        failure;
    let gap = if judged.len() > 24 { "\n" } else { " " };
    let mut parts = vec![
        format!(
            "{}: {cause}\nFound in the test {test}, after {cases}.{gap}{judged}",
            paint(Ink::Red, verdict),
        ),
        block("Input", input.lines(), usize::MAX),
        block("Expected", expected.lines(), WIDTH),
        block("Got", got.lines(), WIDTH),
    ];
    if !stderr.is_empty() {
        let earlier = stderr.lines().count().saturating_sub(MOST_STDERR_LINES);
        parts.push(block("End of standard error", stderr.lines().skip(earlier), 3 * WIDTH));
    }
    parts.extend(case.as_ref().map(|(case, got)| why(game, input, *case, got)));
    parts.extend(saved.map(|path| format!("Saved as {}, with its .out file.", shown(path))));
    parts.push(hints(game));
    parts.join("\n\n")
}

/// The most that any run has used, beside the limits.
pub fn usage(usage: Option<Usage>, time_limit: Duration, memory_limit: Option<u64>) -> String {
    let Some(Usage { cpu, peak_bytes }) = usage else {
        return "processor time and memory are not measured on this system".into();
    };
    let [cpu, seconds] = [cpu, time_limit].map(|time| time.as_secs_f64());
    let peak = peak_bytes as f64 / MEGABYTE as f64;
    let limit =
        memory_limit.map_or("no limit".into(), |bytes| format!("limit {} MB", bytes / MEGABYTE));
    format!("at most {cpu:.3} s of processor time (limit {seconds} s) and {peak:.1} MB ({limit})")
}

/// A solution's text under a title: printable, and cut to fit a screen.
fn block<'a>(title: &str, lines: impl Iterator<Item = &'a str>, width: usize) -> String {
    let mut shown: Vec<String> = lines.map(printable).take(MOST_LINES + 1).collect();
    for line in &mut shown {
        if let Some((cut, _)) = line.char_indices().nth(width) {
            line.replace_range(cut.., "...");
        }
    }
    match shown.len() {
        0 => shown.push("(nothing)".into()),
        1..=MOST_LINES => {}
        _ => shown[MOST_LINES] = "...".into(),
    }
    format!("{}\n  {}", paint(Ink::Bold, title), shown.join("\n  "))
}

pub fn json(outcome: &Outcome, saved: Option<&Path>) -> String {
    #[derive(Serialize)]
    struct Report<'a> {
        verdict: String,
        cases: u64,
        judge: String,
        cpu_seconds: Option<f64>,
        peak_bytes: Option<u64>,
        warnings: &'a [String],
        #[serde(flatten)]
        failure: Option<&'a FailedRun>,
        #[serde(skip_serializing_if = "Option::is_none")]
        saved: Option<String>,
    }
    let Outcome { cases, failure, code, usage, warnings } = outcome;
    cardbase::request::json(&Report {
        verdict: failure.as_ref().map_or("accepted".into(), |failure| failure.verdict.to_string()),
        cases: *cases,
        judge: code.to_string(),
        cpu_seconds: usage.map(|usage| usage.cpu.as_secs_f64()),
        peak_bytes: usage.map(|usage| usage.peak_bytes),
        warnings,
        failure: failure.as_ref(),
        saved: saved.map(|path| path.display().to_string()),
    })
}
