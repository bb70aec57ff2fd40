//! Asks the player, at a terminal or through a pipe.

use std::io::{self, IsTerminal, Stdin, Write};
use std::vec;

use cardbase::StateError;
use cardbase::games::{Line, LineReader};

use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::source::Source;

pub struct Keyboard {
    reader: LineReader<Stdin>,
    typed_ahead: vec::IntoIter<Line>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { reader: LineReader::new(io::stdin()), typed_ahead: Vec::new().into_iter() }
    }

    /// The next line that is not blank, or `None` at the end of the input.
    pub fn ask(&mut self, question: &str) -> Result<Option<Result<String, StateError>>, Failure> {
        say(question)?;
        if self.typed_ahead.len() == 0 {
            // A program on a pipe reads whole lines, so only a person gets the prompt.
            if io::stdin().is_terminal() && io::stdout().is_terminal() {
                let mut screen = io::stdout();
                screen.write_all(b"> ").and_then(|()| screen.flush()).map_err(Failure::Output)?;
            }
            let lines = self.reader.read();
            let lines = lines.map_err(|error| Source::STANDARD_INPUT.failure(error))?;
            self.typed_ahead = lines.into_iter();
        }
        Ok(self.typed_ahead.next().map(|line| line.text))
    }
}
