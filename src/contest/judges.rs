//! The judges' verdicts, and how their default checkers compare output.

use std::fmt;

use super::process::Ending;
use crate::base::quote::quote;

/// A judge system.
#[derive(Clone, Copy, PartialEq)]
pub enum Judge {
    /// It wants the same bytes, but for line ends.
    Jutge,
    /// It wants the same words on the same lines.
    Dmoj,
}

/// A judge's verdict, displayed as its usual letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Code {
    /// `AC`
    #[default]
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `PE`
    PresentationError,
    /// `IC`
    InvalidCharacter,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `RTE`
    RuntimeError,
    /// `OLE`
    OutputLimit,
}

impl Code {
    /// Its letters, and what they mean.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Accepted => ["AC", "accepted"],
            Self::WrongAnswer => ["WA", "wrong answer"],
            Self::PresentationError => ["PE", "presentation error"],
            Self::InvalidCharacter => ["IC", "invalid character"],
            Self::TimeLimit => ["TLE", "time limit exceeded"],
            Self::MemoryLimit => ["MLE", "memory limit exceeded"],
            Self::RuntimeError => ["RTE", "runtime error"],
            Self::OutputLimit => ["OLE", "output limit exceeded"],
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Jutge => "Jutge",
            Self::Dmoj => "DMOJ",
        })
    }
}

pub fn words(text: &str) -> Vec<&str> {
    text.split([' ', '\t', '\n', '\r', '\x0b', '\x0c']).filter(|word| !word.is_empty()).collect()
}

/// The place of the first case whose answer is wrong or missing, however the words are laid out.
pub fn first_wrong(expected: &str, got: &str) -> Option<usize> {
    let mut printed = words(got).into_iter();
    expected.lines().position(|line| !line.split(' ').all(|word| printed.next() == Some(word)))
}

impl Judge {
    /// Its own letters for a run with this verdict and ending, and what they mean.
    pub(crate) fn names(self, code: Code, ending: &Ending) -> [&'static str; 2] {
        match (self, code, ending) {
            (Self::Jutge, Code::TimeLimit | Code::MemoryLimit | Code::RuntimeError, _)
            | (Self::Jutge, _, Ending::Flooded) => ["EE", "execution error"],
            (Self::Dmoj, Code::RuntimeError, Ending::Failure { is_signal: false, .. }) => {
                ["IR", "invalid return"]
            }
            _ => code.names(),
        }
    }

    /// What its checker objects to in `got`, if anything. The cause assumes that the words are right.
    pub(crate) fn check(self, expected: &str, got: &str) -> Option<(Code, String)> {
        let got = &got.replace("\r\n", "\n").replace('\r', "\n");
        let rows = |text| Vec::from_iter(str::lines(text).map(words).filter(|row| !row.is_empty()));
        let invalid = got.chars().find(|&c| !c.is_ascii_graphic() && !" \t\n".contains(c));
        let code = match (self, invalid) {
            (Self::Dmoj, _) if rows(expected) == rows(got) => return None,
            (Self::Jutge, _) if expected == got => return None,
            (Self::Jutge, Some(character)) => {
                let cause = format!("it printed {}", quote(&character.to_string()));
                return Some((Code::InvalidCharacter, cause));
            }
            (Self::Jutge, None) if words(expected) == words(&got.to_ascii_uppercase()) => {
                Code::PresentationError
            }
            _ => Code::WrongAnswer,
        };
        let cause = match rows(expected) == rows(got) {
            true => spacing_fault(expected, got),
            false => "each case's answer needs one line of its own".into(),
        };
        Some((code, cause))
    }
}

/// The first difference of two texts that have the same rows of words.
fn spacing_fault(expected: &str, got: &str) -> String {
    let mut right_lines = expected.lines();
    match (1..).zip(got.lines()).find(|&(_, line)| Some(line) != right_lines.next()) {
        None => "the last line has no line feed".into(),
        Some((number, line)) if line.trim().is_empty() => format!("line {number} is blank"),
        Some((number, line)) if line.ends_with(' ') => format!("line {number} ends in a space"),
        Some((number, line)) => {
            format!(
                "line {number}, {}, needs one space between words and none around them",
                quote(line)
            )
        }
    }
}
