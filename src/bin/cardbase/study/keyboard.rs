//! Asks the player, at a terminal or through a pipe.

use std::io::{self, IsTerminal, Stdin, Write};
use std::vec;

use cardbase::StateError;
use cardbase::games::{Line, Listener};

use crate::judge;
use crate::shell::failure::Failure;
use crate::shell::say;
use crate::source::Source;

pub struct Keyboard {
    listener: Listener<Stdin>,
    typed_ahead: vec::IntoIter<Line>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { listener: Listener::new(io::stdin()), typed_ahead: Vec::new().into_iter() }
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
            let heard = self.listener.hear();
            let heard = heard.map_err(|error| judge::failure(Source::STANDARD_INPUT, error))?;
            self.typed_ahead = heard.into_iter();
        }
        Ok(self.typed_ahead.next().map(|line| line.text))
    }
}
