//! The loop of a run: clean lines where it can, and the general reader for each other line.

use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};

use super::error::JudgeError;
use super::format::Format;
use super::heading::{Heading, OnTitle};
use super::pending::Pending;
use super::pieces;
use crate::base::text::{Lines, Next, content, not_text, words};
use crate::base::{StateError, Work};

/// A source of judge input.
pub struct Input<R> {
    pub(crate) reader: R,
    is_interactive: bool,
    /// Another handle on the reader, with the same position.
    file: Option<File>,
    on_title: OnTitle,
    /// Whether each case is written back as JSON, in place of its answer.
    pub(crate) is_echoed: bool,
}

impl<R: Read> Input<R> {
    /// Input that is read to its end, so that stray cases are noticed. It needs no buffering.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            is_interactive: false,
            file: None,
            is_echoed: false,
            on_title: Box::new(|_, _| ()),
        }
    }

    /// Input that a person types: the run ends with the last announced case, or the stars.
    pub fn typed(reader: R) -> Self {
        Self { is_interactive: true, ..Self::new(reader) }
    }

    /// Calls `on_title` with the number and the text of each line that is skipped as a title.
    #[must_use]
    pub fn on_title(self, on_title: impl Fn(u64, &str) + Send + Sync + 'static) -> Self {
        Self { on_title: Box::new(on_title), ..self }
    }

    /// The same, whatever its reader.
    pub fn boxed<'a>(self) -> Input<Box<dyn Read + 'a>>
    where
        R: 'a,
    {
        let Self { reader, is_interactive, file, on_title, is_echoed } = self;
        Input { reader: Box::new(reader), is_interactive, file, on_title, is_echoed }
    }
}

impl<R> fmt::Debug for Input<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}

impl Input<File> {
    /// Like [`Self::new`], but all cores read at once if the file is large and on a disk.
    pub fn file(file: File) -> Self {
        Self { file: file.try_clone().ok(), ..Self::new(file) }
    }
}

/// Where the answers of a run came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stats {
    /// Cases read from the table.
    pub from_table: u64,
    /// Cases solved by live search.
    pub from_search: u64,
}

struct Run<F: Format> {
    format: F,
    pending: Pending<F>,
    stats: Stats,
    cases: Vec<F::Case>,
    heading: Heading,
    is_echoed: bool,
}

pub fn run<F: Format, R: Read>(
    format: F,
    work: Work,
    input: Input<R>,
    mut output: impl Write,
) -> Result<Stats, JudgeError> {
    let mut lines = Lines::new(input.reader);
    let mut run = Run {
        format,
        pending: Pending::new(),
        stats: Stats::default(),
        cases: Vec::new(),
        heading: Heading::new(input.on_title, input.is_interactive),
        is_echoed: input.is_echoed,
    };
    // Threads are tried on a file after so many clean bytes in a row, and each time after more.
    let (mut streak, mut streak_wanted) = (0, pieces::PIECE / 4);

    let ending = loop {
        let (unread, room) = (lines.unread(), run.format.room());
        let unread = if run.is_echoed { &[] } else { unread };
        let clean = run.format.answer_clean_lines(unread, room, &mut run.pending.answers);
        lines.skip(clean.bytes, clean.lines);
        run.count_clean(clean.lines);
        streak += clean.bytes;
        if input.is_interactive && run.format.is_complete() {
            break Ok(());
        }
        let number = lines.number() + 1;
        match lines.next() {
            Next::Line(line) => {
                // One line amid many clean ones may only have been too near the buffer's end.
                streak *= usize::from(clean.bytes > pieces::PIECE / 8);
                if let Err(cause) = run.read_line(&line, number) {
                    break Err(cause);
                }
            }
            Next::Starved => {
                run.pending.flush(&run.format, work, &mut output)?;
                let unread = lines.unread().len();
                if let Some(file) = input.file.as_ref().filter(|_| streak >= streak_wanted) {
                    let answered = run.share_file(file, unread, work, &mut output)?;
                    answered.inspect(|&answered| lines.restart(answered));
                    (streak, streak_wanted) = (0, streak_wanted.saturating_mul(2));
                }
                lines.fill().map_err(JudgeError::Read)?;
            }
            Next::End => {
                run.heading.check_end()?;
                break run.format.check_end();
            }
            Next::Refused(cause) => break Err(cause),
        }
    };
    let ending = ending.map_err(|cause| JudgeError::Line { number: lines.number(), cause });
    let written = run.pending.flush(&run.format, work, &mut output);
    JudgeError::first_of(written, ending).map(|()| run.stats)
}

impl<F: Format> Run<F> {
    fn count_clean(&mut self, lines: u64) {
        if lines > 0 {
            self.heading.end();
        }
        self.format.count(lines);
        self.stats.from_table += lines;
    }

    fn read_line(&mut self, line: &str, number: u64) -> Result<(), StateError> {
        let mut line = content(line).ok_or_else(not_text)?;
        if words(line).next().is_none() {
            return Ok(());
        }
        if self.stats == Stats::default() {
            let Some(rest) = self.heading.past(&self.format, line, number) else { return Ok(()) };
            line = rest;
        }
        self.format.read_line(line, &mut self.cases)?;
        for case in self.cases.drain(..) {
            if self.is_echoed {
                self.pending.answers.extend((F::as_json(&case) + "\n").bytes());
                self.stats.from_table += 1;
            } else if self.format.probe(&case, &mut self.pending.answers) {
                self.stats.from_table += 1;
            } else {
                self.stats.from_search += 1;
                self.pending.add_search(case, number);
            }
        }
        Ok(())
    }

    /// Answers clean lines on all cores, from `unread` bytes before the file's position. If there
    /// were any, it moves the file past them and gives their number.
    fn share_file(
        &mut self,
        mut file: &File,
        unread: usize,
        work: Work,
        output: &mut impl Write,
    ) -> Result<Option<u64>, JudgeError> {
        let size = file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len());
        let start = file.stream_position().ok().and_then(|at| at.checked_sub(unread as u64));
        let Some((start, size)) = start.zip(size) else { return Ok(None) };
        let [bytes, lines] = pieces::answer(&self.format, file, [start, size], work, output)
            .map_err(JudgeError::Write)?;
        if lines == 0 {
            return Ok(None);
        }
        file.seek(SeekFrom::Start(start + bytes)).map_err(JudgeError::Read)?;
        self.count_clean(lines);
        Ok(Some(lines))
    }
}
