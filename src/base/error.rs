//! The error of a card, hand or case that cannot be.

use std::fmt;

use crate::base::quote::quote;

/// Text or values that make no card, hand, deck or position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateError {
    kind: StateErrorKind,
    message: String,
    needs_larger_deck: bool,
    unknown_card: Option<String>,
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
        let kind = StateErrorKind::Malformed;
        Self { kind, message: message.into(), needs_larger_deck: false, unknown_card: None }
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self { kind: StateErrorKind::Impossible, ..Self::malformed(message) }
    }

    pub(crate) fn beyond_deck(message: String) -> Self {
        Self { needs_larger_deck: true, ..Self::impossible(message) }
    }

    /// The same error, said to have happened at `place`.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// Whether a larger deck may have the card, so that a program can say how to choose one.
    pub(crate) fn needs_larger_deck(&self) -> bool {
        self.needs_larger_deck
    }

    pub(crate) fn with_unknown_card(self, word: &str) -> Self {
        Self { unknown_card: Some(word.into()), ..self }
    }

    /// The word that is no card of Orko, so that a program can say whose card it may be.
    pub(crate) fn unknown_card(&self) -> Option<&str> {
        self.unknown_card.as_deref()
    }

    pub(crate) fn unexpected(word: &str, expected: impl fmt::Display) -> Self {
        Self::malformed(format!("expected {expected}, found {}", quote(word)))
    }

    pub(crate) fn ends_early(last_word: &str, expected: impl fmt::Display) -> Self {
        Self::malformed(match last_word {
            "" => format!("expected {expected}, found nothing"),
            _ => format!("expected {expected}, but the line ends after {}", quote(last_word)),
        })
    }

    /// Whether the state was mistyped or breaks the rules.
    pub fn kind(&self) -> StateErrorKind {
        self.kind
    }
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for StateError {}
