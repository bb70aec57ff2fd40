//! Reads lines from a person or a program that waits for the reply to each.

use std::io::Read;

use super::error::JudgeError;
use crate::base::StateError;
use crate::base::text::{Lines, Next, content, not_text, words};

/// A line, less its comment.
#[derive(Clone)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Its words, or the reason why it is no text.
    pub text: Result<String, StateError>,
}

/// A source of lines.
pub struct LineReader<R> {
    lines: Lines<R>,
    fault: Option<JudgeError>,
    gives_blank_lines: bool,
}

impl<R: Read> LineReader<R> {
    /// Needs no buffering.
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader), fault: None, gives_blank_lines: false }
    }

    /// A blank line comes too, with no text, so that a person can be asked again.
    #[must_use]
    pub fn with_blank_lines(self) -> Self {
        Self { gives_blank_lines: true, ..self }
    }

    /// All lines that have come. It waits only while there is none, and gives none at the end.
    pub fn read(&mut self) -> Result<Vec<Line>, JudgeError> {
        let mut read = Vec::new();
        while self.fault.is_none() {
            let cause = match self.lines.next() {
                Next::Line(line) => {
                    let text = content(&line).map(|text| text.trim().to_owned());
                    let is_blank = text.as_ref().is_some_and(|text| words(text).next().is_none());
                    let text = if is_blank { Some(String::new()) } else { text };
                    if !is_blank || self.gives_blank_lines {
                        let text = text.ok_or_else(not_text);
                        read.push(Line { number: self.lines.number(), text });
                    }
                    continue;
                }
                Next::Starved if read.is_empty() => {
                    self.lines.fill().map_err(JudgeError::Read)?;
                    continue;
                }
                Next::Starved | Next::End => break,
                Next::Refused(cause) => cause,
            };
            self.fault = Some(JudgeError::Line { number: self.lines.number(), cause });
        }
        self.fault.take_if(|_| read.is_empty()).map_or(Ok(read), Err)
    }
}
