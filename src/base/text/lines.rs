//! Cuts a stream into lines, in bounded memory, whatever ends them.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::base::error::{Cause, StateError};

const TOO_LONG: &str = "the line is longer than 1 MiB; put each case on a line of its own";

const LONGEST_LINE: usize = 1 << 20;
/// The buffer starts small, since a judge's whole input is, and grows while reads fill it.
const FIRST_BUFFER: usize = 1 << 12;
const BULK_BUFFER: usize = 1 << 16;

pub fn not_text() -> StateError {
    StateError::malformed(
        "expected text, found UTF-16 or other binary data; save the file as UTF-8",
    )
    .because(Cause::NotText, "")
}

/// What the bytes read so far hold next.
pub enum Next<'a> {
    /// Bytes that are not UTF-8 have become U+FFFD.
    Line(Cow<'a, str>),
    /// No whole line: call [`Lines::fill`].
    Starved,
    End,
    /// A line that is too long.
    Refused(StateError),
}

/// The bytes before the first line end, if there is one.
#[inline]
pub fn line_length(bytes: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // With no early exit, sixteen bytes are compared at once.
    let is_plain =
        |chunk: &&[u8; 16]| !chunk.iter().fold(false, |found, byte| found | is_end(byte));
    let passed = 16 * bytes.as_chunks().0.iter().take_while(is_plain).count();
    Some(passed + bytes[passed..].iter().position(is_end)?)
}

pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// The unread bytes are `start..end`, and the first `searched` of them hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    at_end: bool,
    /// Carriage returns since the last line. They and a line feed are one line end;
    /// with no line feed, each is its own.
    returns: u64,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let buffer = vec![0; FIRST_BUFFER];
        Self { input, buffer, start: 0, end: 0, searched: 0, at_end: false, returns: 0, number: 0 }
    }

    /// The number of the line last returned or refused, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The unread bytes, from the start of a line.
    pub fn unread(&mut self) -> &[u8] {
        self.finish_line_end();
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines that the caller has read from [`Self::unread`].
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.searched = self.searched.saturating_sub(bytes);
        self.number += lines;
    }

    /// Forgets the unread bytes, once the caller has moved the input past so many lines.
    pub fn restart(&mut self, lines: u64) {
        (self.start, self.searched) = (self.end, 0);
        self.number += lines;
    }

    /// The next line among the bytes read so far. Never waits.
    pub fn next(&mut self) -> Next<'_> {
        self.finish_line_end();
        let unread = &self.buffer[self.start..self.end];
        let found = line_length(&unread[self.searched..]);
        let length = found.map_or(unread.len(), |at| self.searched + at);
        if found.is_none() && length <= LONGEST_LINE {
            if !self.at_end {
                self.searched = length;
                return Next::Starved;
            } else if length == 0 {
                return Next::End;
            }
        }
        self.number += 1;
        self.returns = u64::from(unread.get(length) == Some(&b'\r'));
        self.start += unread.len().min(length + 1);
        self.searched = 0;

        let line = &unread[..length];
        match length {
            ..=LONGEST_LINE => Next::Line(String::from_utf8_lossy(line)),
            _ if line.contains(&0) => Next::Refused(not_text()),
            _ => Next::Refused(StateError::malformed(TOO_LONG)),
        }
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> io::Result<()> {
        let was_full = self.end == self.buffer.len();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if was_full {
            let wanted = (2 * self.end).clamp(BULK_BUFFER, LONGEST_LINE + 1);
            self.buffer.resize(wanted.max(self.buffer.len()), 0);
        }
        let read = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.end += read;
        self.at_end = read == 0;
        Ok(())
    }

    /// A line is handed over at its first carriage return, so the rest of its end comes later.
    fn finish_line_end(&mut self) {
        while self.returns > 0 && self.start < self.end {
            match self.buffer[self.start] {
                b'\r' => (self.start, self.returns) = (self.start + 1, self.returns + 1),
                b'\n' => (self.start, self.returns) = (self.start + 1, 0),
                _ => (self.number, self.returns) = (self.number + self.returns - 1, 0),
            }
        }
    }
}
