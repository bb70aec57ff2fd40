//! The titles and the label before the first case.

use super::error::JudgeError;
use super::format::Format;
use super::line_reader::Line;
use crate::base::StateError;
use crate::base::text::{past_heading, words};

/// Titles are told of when input follows them, or else when they have so many bytes.
const MOST_HELD_BYTES: usize = 1 << 16;

/// The lines that follow the titles, each of which is told of. If no line follows, none is a title.
pub fn skip_titles<'a>(
    lines: &'a [Line],
    starts_case: impl Fn(&str) -> bool,
    on_title: &dyn Fn(u64, &str),
) -> &'a [Line] {
    let is_title =
        |text: &String| past_heading(text, true, &starts_case).is_none() && !starts_case(text);
    let titles = lines.iter().position(|line| !line.text.as_ref().is_ok_and(is_title)).unwrap_or(0);
    lines[..titles]
        .iter()
        .for_each(|line| on_title(line.number, line.text.as_deref().unwrap_or("")));
    &lines[titles..]
}

pub type OnTitle = Box<dyn Fn(u64, &str) + Send + Sync>;

pub struct Heading {
    on_title: OnTitle,
    /// Those not yet told of. A file of titles alone gets one error, and no notes.
    titles: Vec<(u64, String)>,
    held_bytes: usize,
    is_interactive: bool,
    /// The error for the first title, until input comes.
    if_no_input: Option<JudgeError>,
    has_input: bool,
}

impl Heading {
    pub fn new(on_title: OnTitle, is_interactive: bool) -> Self {
        let (titles, if_no_input) = (Vec::new(), None);
        Self { on_title, titles, held_bytes: 0, is_interactive, if_no_input, has_input: false }
    }

    /// What a line that has words holds for the game to read: `None` for a title.
    pub fn past<'a, F: Format>(
        &mut self,
        format: &F,
        line: &'a str,
        number: u64,
    ) -> Option<&'a str> {
        let past = || past_heading(line, F::HAS_LONG_WORDS, |text| format.starts_case(text));
        if let Some(input) = format.is_case(line).then_some(line).or_else(past) {
            self.end();
            return Some(input);
        }
        self.if_no_input.get_or_insert_with(|| {
            let found = StateError::unexpected(words(line).next().unwrap_or(""), "a case");
            let cause = StateError::malformed(format!("no case was found: {found}"));
            JudgeError::Line { number, cause }
        });
        self.titles.push((number, line.trim().into()));
        self.held_bytes += line.len();
        if self.is_interactive || self.has_input || self.held_bytes > MOST_HELD_BYTES {
            self.tell();
        }
        None
    }

    /// Takes note that input has come.
    pub fn end(&mut self) {
        self.has_input = true;
        self.tell();
    }

    /// Titles alone are some other file.
    pub fn check_end(&mut self) -> Result<(), JudgeError> {
        self.if_no_input.take().filter(|_| !self.has_input).map_or(Ok(()), Err)
    }

    fn tell(&mut self) {
        self.titles.drain(..).for_each(|(number, title)| (self.on_title)(number, &title));
    }
}
