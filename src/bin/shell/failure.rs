//! The ways in which a command ends early.

use std::io;

use cardbase::games::{Trump, has_whist_card};
use cardbase::{StateError, StateErrorKind, Stopped, TableError, TooBig};

pub enum Failure {
    /// `--help` or `--version` has been answered, and nothing else is to be done.
    Answered,
    /// The results say what failed, and only the exit status is left to give.
    #[allow(dead_code, reason = "the generator always has a message")]
    Reported,
    Usage(String),
    /// Bad input, a bad table, a mismatch or an I/O error.
    Fault(String),
    /// Standard output failed.
    Output(io::Error),
}

/// The flag or the game that would make the state possible, to follow the error's message.
pub fn hint(error: &StateError) -> &'static str {
    let is_standard = |word: &str| has_whist_card(word) || word.parse::<Trump>().is_ok();
    match error.unknown_card() {
        Some(word) if is_standard(word) => " (for standard cards, use whist in place of orko)",
        _ if error.needs_larger_deck() => " (--ranks sets the highest)",
        _ => "",
    }
}

impl From<StateError> for Failure {
    fn from(error: StateError) -> Self {
        Self::Fault(match error.kind() {
            StateErrorKind::Impossible => format!("impossible position: {error}{}", hint(&error)),
            _ => format!("{error}{}", hint(&error)),
        })
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Fault(out_of_time(stopped))
    }
}

pub fn out_of_time(stopped: Stopped) -> String {
    format!("the time limit ran out, and {stopped}")
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<TooBig> for Failure {
    fn from(error: TooBig) -> Self {
        Self::Fault(error.to_string())
    }
}
