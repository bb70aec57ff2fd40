//! The judges' verdicts, and how their default checkers compare output.

use std::fmt;

use super::process::{Ending, MOST_OUTPUT};
use crate::base::text::joined;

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

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '\n', '\r', '\x0b', '\x0c']).filter(|word| !word.is_empty())
}

/// The words in the place of each case's answer, however they are laid out.
pub fn answers<'a>(expected: &'a str, got: &'a str) -> impl Iterator<Item = (&'a str, String)> {
    let mut printed = words(got);
    expected
        .lines()
        .map(move |right| (right, joined(printed.by_ref().take(words(right).count()), " ")))
}

/// The place of the first case whose answer is wrong or missing.
pub fn first_wrong(expected: &str, got: &str) -> Option<usize> {
    answers(expected, got).position(|(right, printed)| right != printed)
}

/// The first character that no right output has.
pub fn invalid_character(got: &str) -> Option<char> {
    got.chars().find(|&c| !c.is_ascii_graphic() && !" \t\r\n".contains(c))
}

/// Whether two texts have the same words on the same lines, blank ones aside.
pub fn have_same_rows(expected: &str, got: &str) -> bool {
    let [mut right, mut printed] = [expected, got]
        .map(|text| text.split(['\r', '\n']).map(words).filter(|row| row.clone().next().is_some()));
    right.all(|row| printed.next().is_some_and(|own| own.eq(row))) && printed.next().is_none()
}

/// The text with LF for each CRLF and CR, as Jutge reads it.
pub fn with_lf(got: &str) -> String {
    got.replace("\r\n", "\n").replace('\r', "\n")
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

    /// What its checker says of `got`.
    pub(crate) fn check(self, expected: &str, got: &str) -> Code {
        match self {
            Self::Dmoj if got.len() > MOST_OUTPUT => Code::OutputLimit,
            Self::Dmoj if have_same_rows(expected, got) => Code::Accepted,
            Self::Dmoj => Code::WrongAnswer,
            Self::Jutge if expected == with_lf(got) => Code::Accepted,
            Self::Jutge if invalid_character(got).is_some() => Code::InvalidCharacter,
            Self::Jutge if words(expected).eq(words(got)) => Code::PresentationError,
            Self::Jutge => Code::WrongAnswer,
        }
    }
}
