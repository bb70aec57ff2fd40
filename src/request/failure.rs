//! The ways in which a command ends early.

use std::{fmt, io};

use crate::base::{Cause, StateError, StateErrorKind, Stopped};
use crate::judge::JudgeError;
use crate::table::{Game, TableError, TooBig};
use crate::whist::Trump;
use crate::whist::parse::has_card;

/// Why a command gave no reply. It displays as the command's message.
#[derive(Debug)]
#[non_exhaustive]
pub enum Failure {
    /// The words are wrong.
    Usage(String),
    /// A table or something else that the words name is wrong.
    Fault(String),
    /// The cards that the words give are wrong.
    State(StateError),
    /// The input cannot be read or answered.
    Line(String),
    /// The line of the input with this number, from 1, is wrong.
    AtLine(u64, StateError),
    /// The move with this number, from 1, is illegal.
    Move(usize, StateError),
    /// The time limit ran out.
    Stopped(Stopped),
    /// The game's table is needed, and has been neither embedded nor given.
    NoTable(Game),
    /// The output cannot be written.
    Output(io::Error),
    /// The words ask for this help or version, and for nothing else.
    Help(String),
}

/// The error, and the flag or the game that would make its state possible.
fn with_hint(error: &StateError) -> String {
    match error.cause() {
        Some((Cause::UnknownCard, word)) if has_card(word) || word.parse::<Trump>().is_ok() => {
            format!("{error} (for standard cards, use whist in place of orko)")
        }
        Some((Cause::BeyondDeck, _)) => format!("{error} (--ranks sets the highest)"),
        _ => error.to_string(),
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage(text) | Self::Fault(text) | Self::Line(text) | Self::Help(text) => {
                f.write_str(text)
            }
            Self::State(error) if error.kind() == StateErrorKind::Impossible => {
                write!(f, "impossible position: {}", with_hint(error))
            }
            Self::State(error) => f.write_str(&with_hint(error)),
            Self::AtLine(number, error) => write!(f, "line {number}: {}", with_hint(error)),
            Self::Move(number, cause) => write!(f, "move {number}: {cause}"),
            Self::Stopped(stopped) => write!(f, "the time limit ran out, and {stopped}"),
            Self::NoTable(game) => write!(
                f,
                "no {game} table is embedded; run cardbase-gen {game} and build again, or use --tables"
            ),
            Self::Output(error) => write!(f, "cannot write: {error}"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<StateError> for Failure {
    fn from(error: StateError) -> Self {
        Self::State(error)
    }
}

impl From<JudgeError> for Failure {
    fn from(error: JudgeError) -> Self {
        Self::Line(match error {
            JudgeError::Write(error) => return Self::Output(error),
            JudgeError::Read(error) => format!("cannot read: {error}; name a file to read"),
            JudgeError::Line { number, cause } => return Self::AtLine(number, cause),
            JudgeError::Stopped { number, cause } => {
                format!("line {number}: {}", Self::Stopped(cause))
            }
        })
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<TooBig> for Failure {
    fn from(error: TooBig) -> Self {
        Self::Fault(format!(
            "{error}. You need none: just run cardbase, which answers such cases by live search"
        ))
    }
}

/// What a request gives, or why it has failed.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;
