//! Streams a judge's input through a game's format, and its answers out.

mod pending;
mod pieces;
mod run;

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};

use serde::{Deserialize, Serialize};

pub use self::run::run;
use crate::control::Stopped;
use crate::error::StateError;

/// A source of judge input.
#[derive(Debug)]
pub struct Input<R> {
    reader: R,
    typed: bool,
    as_file: Option<fn(&R) -> &File>,
}

impl<R: Read> Input<R> {
    /// Input that is read to its end, so that stray cases are noticed. It needs no buffering.
    pub fn new(reader: R) -> Self {
        Self { reader, typed: false, as_file: None }
    }

    /// Input that a person types: the run ends with the last announced case, or the stars.
    pub fn typed(reader: R) -> Self {
        Self { typed: true, ..Self::new(reader) }
    }
}

impl Input<File> {
    /// Like [`Self::new`], but all cores read at once if the file is large and on a disk.
    pub fn file(file: File) -> Self {
        Self { as_file: Some(|file| file), ..Self::new(file) }
    }
}

/// Where the answers of a run came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// A search was ended early. The answers to all earlier cases have been written.
    #[non_exhaustive]
    Stopped {
        /// The number of its line, from 1.
        number: u64,
        /// What is known of its answer.
        cause: Stopped,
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
            Self::Stopped { number, cause } => write!(f, "line {number}: {cause}"),
            Self::Read(error) => write!(f, "cannot read: {error}"),
            Self::Write(error) => write!(f, "cannot write: {error}"),
        }
    }
}

impl Error for JudgeError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(match self {
            Self::Line { cause, .. } => cause,
            Self::Stopped { cause, .. } => cause,
            Self::Read(error) | Self::Write(error) => error,
        })
    }
}

/// Whole lines of one case each that the clean-line path has answered from the table.
#[derive(Clone, Copy, Default)]
pub struct CleanLines {
    pub bytes: usize,
    pub lines: u64,
}

/// The clean-line path looks this far past a line, and so leaves a last line to the general reader.
pub const LOOKAHEAD: usize = 2;

/// A game's side of a run.
pub trait Format: Sync {
    type Case: Sync;

    /// The clean-line path: answers at most `most` of the lines in the judge's own form that
    /// `bytes` starts with. It may stop anywhere, and never reports an error.
    fn answer_clean_lines(&self, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines;

    /// How many more cases may come before the general reader must see a line.
    fn room(&self) -> u64;

    /// Takes note of cases that the general reader has not seen.
    fn count(&mut self, _cases: u64) {}

    /// Whether `text` begins as a case or a count does, and so cannot be a title.
    fn starts_case(&self, text: &str) -> bool;

    /// The general reader: adds the cases of a line that has at least one word.
    fn read_line(&mut self, line: &str, cases: &mut Vec<Self::Case>) -> Result<(), StateError>;

    /// Adds the table's answer, if it has one.
    fn probe(&self, case: &Self::Case, answers: &mut Vec<u8>) -> bool;

    /// Adds the answer of live search.
    fn search(&self, case: &Self::Case, answers: &mut Vec<u8>) -> Result<(), Stopped>;

    /// How many searches are worth handing to a thread.
    fn searches_per_job(&self) -> usize;

    /// Whether the input has said that no case follows.
    fn is_complete(&self) -> bool;

    /// Whether the input may end here.
    fn check_end(&self) -> Result<(), StateError> {
        Ok(())
    }
}
