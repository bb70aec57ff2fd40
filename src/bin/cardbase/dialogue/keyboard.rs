//! Asks the player, at a terminal or through a pipe.

use std::io::{self, IsTerminal, Stdin, Write};
use std::vec;

use cardbase::StateError;
use cardbase::request::Failure;
use cardbase::text::{Line, LineReader};

use crate::screens::paint::{Ink, paint};
use crate::shell::output::say;
use crate::terminal::within;

pub struct Keyboard {
    reader: LineReader<Stdin>,
    typed_ahead: vec::IntoIter<Line>,
    /// Whether a person types and reads, and not a program.
    pub is_terminal: bool,
}

/// What has been typed.
pub enum Typed {
    Nothing,
    Help,
    Hint,
    /// With the card that is asked about.
    Why(String),
    Undo,
    /// Also the end of the input.
    Quit,
    /// Any other text, or the reason why it is none.
    Other(Result<String, StateError>),
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            reader: LineReader::new(io::stdin()).with_blank_lines(),
            typed_ahead: Vec::new().into_iter(),
            is_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    pub fn ask(&mut self, question: &str, has_queens: bool) -> Result<Typed, Failure> {
        say(paint(Ink::Bold, question))?;
        if self.typed_ahead.len() == 0 {
            // A program on a pipe reads whole lines, so only a person gets the prompt.
            if self.is_terminal {
                let mut screen = io::stdout();
                screen.write_all(b"> ").and_then(|()| screen.flush()).map_err(Failure::Output)?;
            }
            self.typed_ahead = self.reader.read().map_err(|error| within(None, error))?.into_iter();
        }
        let Some(Line { text, .. }) = self.typed_ahead.next() else { return Ok(Typed::Quit) };
        Ok(match text.as_deref().map(str::to_lowercase).as_deref() {
            Ok("") => Typed::Nothing,
            Ok("help" | "?") => Typed::Help,
            Ok("hint") => Typed::Hint,
            Ok(words) if words.starts_with("why ") => Typed::Why(words[4..].trim().into()),
            Ok("undo") => Typed::Undo,
            Ok("quit" | "exit") => Typed::Quit,
            Ok("q") if !has_queens => Typed::Quit,
            _ => Typed::Other(text),
        })
    }
}
