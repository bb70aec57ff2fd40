//! The error of a card, hand or case that cannot be.

use std::fmt;

use serde::Serialize;

use super::quote::quote;

/// A value, or why the cards or the text give none.
pub(crate) type Result<T = (), E = StateError> = std::result::Result<T, E>;

/// Text or values that make no card, hand, deck or position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateError {
    kind: StateErrorKind,
    message: String,
    /// A common cause, with the word that is at fault.
    cause: Option<(Cause, Box<str>)>,
}

/// A common cause of an error, for a program that words it itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Unreadable,
    /// It is no card of Orko, and may be another game's.
    UnknownCard,
    /// A larger deck may have the card.
    BeyondDeck,
    EndsEarly,
    NotText,
    Twice,
    Played,
    NotYours,
    MustFollow,
    /// What is known of the cards rules it out.
    RuledOut,
    HandSize,
    UnequalHands,
    MissingCard,
    TooMany,
    ShortDeck,
}

/// Whether a state was mistyped or breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StateErrorKind {
    /// The text cannot be read, such as `GI` for a card.
    Malformed,
    /// It can be read, but the game has no such state, such as a card in both hands.
    Impossible,
}

impl StateError {
    pub(crate) fn malformed(message: impl Into<String>) -> Self {
        Self { kind: StateErrorKind::Malformed, message: message.into(), cause: None }
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self { kind: StateErrorKind::Impossible, ..Self::malformed(message) }
    }

    pub(crate) fn because(self, cause: Cause, word: impl fmt::Display) -> Self {
        Self { cause: Some((cause, word.to_string().into())), ..self }
    }

    pub(crate) fn cause(&self) -> Option<(Cause, &str)> {
        self.cause.as_ref().map(|(cause, word)| (*cause, &**word))
    }

    /// The same error, said to have happened at `place`.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn unexpected(word: &str, expected: impl fmt::Display) -> Self {
        Self::malformed(format!("expected {expected}, found {}", quote(word)))
            .because(Cause::Unreadable, word)
    }

    pub(crate) fn ends_early(last_word: &str, expected: impl fmt::Display) -> Self {
        Self::malformed(match last_word {
            "" => format!("expected {expected}, found nothing"),
            _ => format!("expected {expected}, but the line ends after {}", quote(last_word)),
        })
        .because(Cause::EndsEarly, last_word)
    }

    /// Whether the state was mistyped or breaks the rules.
    pub fn kind(&self) -> StateErrorKind {
        self.kind
    }
}

/// Refuses an impossible state.
pub(crate) fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(StateError::impossible(message))
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for StateError {}
