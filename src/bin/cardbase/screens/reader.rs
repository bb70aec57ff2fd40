//! Who reads a screen.

use std::io::{self, IsTerminal};

/// A person gets headings and notes. The text that a program reads never changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Person,
    Program,
}

impl Reader {
    pub fn of_output() -> Self {
        if io::stdout().is_terminal() { Self::Person } else { Self::Program }
    }

    /// `text` on lines of its own for a person, and nothing for a program.
    pub fn note(self, text: &str) -> String {
        if self == Self::Person { format!("{text}\n") } else { String::new() }
    }
}
