//! Streams a judge's input through a game's format, and its answers out.

use std::fmt;
use std::io::{self, Read, Write};

use crate::error::StateError;
use crate::text::lines::{Lines, Next};
use crate::text::remarks::{content, past_heading};
use crate::text::words::words;

/// A source of judge input.
#[derive(Debug)]
pub struct Input<R> {
    reader: R,
    typed: bool,
}

impl<R: Read> Input<R> {
    /// Input that is read to its end, so that stray cases are noticed. It needs no buffering.
    pub fn new(reader: R) -> Self {
        Self { reader, typed: false }
    }

    /// Input that a person types: the run ends with the last announced case, or the stars.
    pub fn typed(reader: R) -> Self {
        Self { reader, typed: true }
    }
}

/// Where the answers of a run came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Cases read from the table.
    pub from_table: u64,
    /// Cases solved by live search.
    pub from_search: u64,
}

/// Why a run stopped early.
#[derive(Debug)]
#[non_exhaustive]
pub enum JudgeError {
    /// A faulty line. The answers to all earlier lines have been written, and none of its own.
    #[non_exhaustive]
    Line {
        /// The line's number, from 1.
        number: u64,
        /// What is wrong with it.
        cause: StateError,
    },
    /// The input could not be read.
    Read(io::Error),
    /// The answers could not be written.
    Write(io::Error),
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line { number, cause } => write!(f, "line {number}: {cause}"),
            Self::Read(error) => write!(f, "cannot read: {error}"),
            Self::Write(error) => write!(f, "cannot write: {error}"),
        }
    }
}

impl std::error::Error for JudgeError {}

/// Whole lines of one case each that the clean-line path has answered from the table.
#[derive(Default)]
pub struct CleanLines {
    pub bytes: usize,
    pub lines: u64,
}

pub enum Source {
    Table,
    Search,
    /// A search long enough for a person to want each answer as it comes.
    LongSearch,
}

/// A game's side of a run.
pub trait Format {
    type Case;

    /// The clean-line path: answers the lines in the judge's own form that `bytes` starts with.
    /// It may stop anywhere, and never reports an error.
    fn answer_clean_lines(&mut self, bytes: &[u8], answers: &mut Vec<u8>) -> CleanLines;

    /// Whether `text` begins as a case or a count does, and so cannot be a title.
    fn starts_case(&self, text: &str) -> bool;

    /// The general reader: adds the cases of a line that has at least one word.
    fn read_line(&mut self, line: &str, cases: &mut Vec<Self::Case>) -> Result<(), StateError>;

    fn answer(&self, case: &Self::Case, answers: &mut Vec<u8>) -> Source;

    /// Whether the input has said that no case follows.
    fn is_complete(&self) -> bool;

    /// Whether the input may end here.
    fn check_end(&self) -> Result<(), StateError> {
        Ok(())
    }
}

pub fn run<F: Format>(
    mut format: F,
    input: Input<impl Read>,
    mut output: impl Write,
) -> Result<Stats, JudgeError> {
    let mut lines = Lines::new(input.reader);
    let mut stats = Stats::default();
    let (mut cases, mut answers) = (Vec::new(), Vec::new());
    let mut flush = |answers: &mut Vec<u8>| {
        let written = output.write_all(answers).and_then(|()| output.flush());
        answers.clear();
        written.map_err(JudgeError::Write)
    };
    // The first title, until a case, a count or stars show that it belongs to this game's input.
    let (mut lone_title, mut has_input) = (None, false);

    let ending = loop {
        let answered = format.answer_clean_lines(lines.unread(), &mut answers);
        lines.skip(answered.bytes, answered.lines);
        stats.from_table += answered.lines;
        if input.typed && format.is_complete() {
            break Ok(());
        }
        let number = lines.number() + 1;
        let line = match lines.next() {
            Next::Line(line) => line,
            Next::Starved => {
                flush(&mut answers)?;
                lines.fill().map_err(JudgeError::Read)?;
                continue;
            }
            Next::End => match lone_title.filter(|_| !has_input && stats == Stats::default()) {
                Some(error) => return Err(error),
                None => break format.check_end(),
            },
            Next::NotText => break Err(StateError::malformed(NOT_TEXT)),
            Next::TooLong => break Err(StateError::malformed(TOO_LONG)),
        };
        let Some(mut line) = content(&line) else { break Err(StateError::malformed(NOT_TEXT)) };
        let Some(first_word) = words(line).next() else { continue };
        if stats == Stats::default() {
            let Some(rest) = past_heading(line, |text| format.starts_case(text)) else {
                lone_title.get_or_insert_with(|| no_case(number, first_word));
                continue;
            };
            (line, has_input) = (rest, true);
        }
        if let Err(cause) = format.read_line(line, &mut cases) {
            break Err(cause);
        }
        for case in cases.drain(..) {
            match format.answer(&case, &mut answers) {
                Source::Table => stats.from_table += 1,
                Source::Search => stats.from_search += 1,
                Source::LongSearch => {
                    stats.from_search += 1;
                    flush(&mut answers)?;
                }
            }
        }
    };
    flush(&mut answers)?;
    ending.map(|()| stats).map_err(|cause| JudgeError::Line { number: lines.number(), cause })
}

fn no_case(number: u64, word: &str) -> JudgeError {
    let cause = StateError::unexpected(word, "a case");
    JudgeError::Line { number, cause: StateError::malformed(format!("no case was found: {cause}")) }
}

const NOT_TEXT: &str = "expected text, found UTF-16 or other binary data; save the file as UTF-8";
const TOO_LONG: &str = "the line is longer than 1 MiB; put each case on a line of its own";
