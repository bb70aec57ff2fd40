//! The errors of reading input and writing answers.

use std::error::Error;
use std::{fmt, io};

use crate::base::{StateError, Stopped};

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

impl JudgeError {
    /// The first error of two. A reader that has gone away hides no fault of the input.
    pub(super) fn first_of(written: Result<(), Self>, read: Result<(), Self>) -> Result<(), Self> {
        match &written {
            Err(Self::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                read.and(written)
            }
            _ => written.and(read),
        }
    }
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
