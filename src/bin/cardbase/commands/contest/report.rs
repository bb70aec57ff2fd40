//! Prints the outcome of `cardbase test`.

use std::path::Path;

use cardbase::Solver;
use cardbase::games::{FailedRun, Outcome};

use crate::games::GameCli;
use crate::json::Json;
use crate::screens::counted;
use crate::screens::paint::{Ink, paint};
use crate::shell::output::shown;
use crate::shell::quote::printable;

const MOST_LINES: usize = 24;
const MOST_STDERR_LINES: usize = 10;
const WIDTH: usize = 74;

pub fn text<G: GameCli>(
    outcome: &Outcome<G::Case>,
    solver: &Solver<G>,
    saved: Option<&Path>,
) -> String {
    let cases = counted(outcome.cases, "case");
    let Some(failure) = &outcome.failure else {
        return format!("{}: {cases}", paint(Ink::Green, "accepted"));
    };
    let FailedRun { verdict, cause, test, input, expected, got, stderr, case } = failure;
    let mut parts = vec![
        format!(
            "{}: {cause}\nShrunk from the test {}, after {cases}.",
            paint(Ink::Red, verdict),
            test.name
        ),
        block("Input", input.lines()),
        block("Expected", expected.lines()),
        block("Got", got.lines()),
    ];
    if !stderr.is_empty() {
        let earlier = stderr.lines().count().saturating_sub(MOST_STDERR_LINES);
        parts.push(block("End of standard error", stderr.lines().skip(earlier)));
    }
    parts.extend(
        case.map(|case| format!("{}\n{}", paint(Ink::Bold, "Why"), G::explain(solver, &case))),
    );
    parts.extend(saved.map(|path| format!("Saved as {}, with its .out file.", shown(path))));
    parts.join("\n\n")
}

/// A solution's text under a title: printable, and cut to fit a screen.
fn block<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let mut shown: Vec<String> = lines.map(printable).take(MOST_LINES + 1).collect();
    for line in &mut shown {
        if let Some((cut, _)) = line.char_indices().nth(WIDTH) {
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

pub fn json<C>(outcome: &Outcome<C>, saved: Option<&Path>) -> Json {
    let verdict = outcome
        .failure
        .as_ref()
        .map_or(Json::text("accepted"), |failure| Json::text(failure.verdict));
    let mut fields = vec![("verdict", verdict), ("cases", Json::number(outcome.cases))];
    if let Some(FailedRun { cause, test, input, expected, got, stderr, .. }) = &outcome.failure {
        let texts = [("input", input), ("expected", expected), ("got", got), ("stderr", stderr)];
        let texts = texts.into_iter().chain([("cause", cause), ("test", &test.name)]);
        fields.extend(texts.map(|(name, text)| (name, Json::text(text))));
    }
    fields.extend(saved.map(|path| ("saved", Json::text(path.display()))));
    Json::object(fields)
}
