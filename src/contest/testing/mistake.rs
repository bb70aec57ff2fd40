//! Recognises the mistakes that are plain from a solution's output.

use crate::base::text::{joined, printable, quote};
use crate::contest::judges::{
    answers, first_wrong, have_same_rows, invalid_character, with_lf, words,
};
use crate::contest::problem::{Mistake, Problem};

pub const FREOPEN: &str = "a leftover freopen often does that";

/// What is wrong with an output that the judge refuses: a usual mistake if one explains it, and words.
pub fn diagnose<P: Problem>(
    cases: &[P::Case],
    expected: &str,
    got: &str,
) -> (Option<Mistake>, String) {
    let first = first_wrong(expected, got);
    let answered = answers(expected, got).filter(|(_, printed)| !printed.is_empty()).count();
    let shortage = format!("the output has too few lines: {answered} for {} cases", cases.len());
    let (mistake, cause) = if answered == 0 && first.is_some() {
        (Mistake::Silent, format!("it printed nothing; {FREOPEN}"))
    } else if let Some(cause) = other_text(expected, got) {
        (Mistake::OtherText, cause)
    } else if let Some(character) = invalid_character(got) {
        let name = format!("{} (U+{:04X})", quote(&character.to_string()), u32::from(character));
        (Mistake::Character, format!("it printed {name}, and answers are plain ASCII"))
    } else if let Some(at) = first {
        match P::slip(cases, got) {
            Some((slip, cause)) => (slip, cause.into()),
            None if at == answered => (Mistake::Short, shortage),
            None if answered < cases.len() => {
                return (None, format!("{}, and {shortage}", differs(at)));
            }
            None => return (None, differs(at)),
        }
    } else if words(got).count() > words(expected).count() {
        (Mistake::Surplus, "it printed more than the answers".into())
    } else {
        (Mistake::Layout, layout_fault(expected, got))
    };
    (Some(mistake), cause)
}

pub fn differs(case: usize) -> String {
    format!("case {} differs", case + 1)
}

/// The first difference of two texts that have the same words.
fn layout_fault(expected: &str, got: &str) -> String {
    let (got, mut right_lines) = (with_lf(got), expected.lines());
    match (1..).zip(got.lines()).find(|&(_, line)| Some(line) != right_lines.next()) {
        _ if !have_same_rows(expected, &got) => {
            "each case's answer needs one line of its own".into()
        }
        None => "the last line has no line feed".into(),
        Some((number, line)) if line.trim().is_empty() => format!("line {number} is blank"),
        Some((number, line)) if line.ends_with(' ') => format!("line {number} ends in a space"),
        Some((number, line)) => format!(
            "line {number}, {}, needs one space between words and none around them",
            quote(line)
        ),
    }
}

/// Names the first line that holds more than an answer, if all the right answers are there in order.
fn other_text(expected: &str, got: &str) -> Option<String> {
    // A line that is just the answer counts before one that only has it in other text.
    [false, true].into_iter().find_map(|may_share_line| {
        let (mut answers, mut stray) = (expected.lines().peekable(), None);
        for (number, line) in (1..).zip(got.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let words = joined(line.split_whitespace(), " ");
            if answers.next_if_eq(&&*words).is_none() {
                let ends_in = |answer: &&str| {
                    words.strip_suffix(answer).is_some_and(|start| {
                        start.contains(char::is_alphabetic) && !start.ends_with(char::is_numeric)
                    })
                };
                answers.next_if(|answer| may_share_line && ends_in(answer));
                stray = stray.or(Some((number, line)));
            }
        }
        let (number, line) = stray.filter(|_| answers.next().is_none())?;
        Some(format!("the answers are right, but line {number} has other text: {}", quote(line)))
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
