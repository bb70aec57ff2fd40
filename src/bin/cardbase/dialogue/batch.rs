//! `cardbase advise --batch`: a line of JSON for each line of input.

use std::io::{self, Write};

use cardbase::games::{Line, LineReader, reply_in_order, skip_titles};
use cardbase::{StateError, Stopped};

use crate::flag::BATCH;
use crate::json::Json;
use crate::screens::counted;
use crate::shell::args::Args;
use crate::shell::failure::{Failure, hint, out_of_time};
use crate::shell::syntax::Flag;
use crate::source::{Source, note_title};

/// A game's side of a batch.
pub trait Adviser: Sync {
    /// How many lines are worth handing to a thread.
    fn lines_per_job(&self) -> usize;

    /// Whether a line may be a position, perhaps mistyped, and so is no title.
    fn may_be_position(&self, line: &str) -> bool;

    fn advise(&self, line: &str) -> Result<Json, Refusal>;
}

/// Why a line gets no advice.
pub enum Refusal {
    State(StateError),
    Stopped(Stopped),
}

impl Refusal {
    fn message(&self) -> String {
        match self {
            Self::State(error) => format!("{error}{}", hint(error)),
            Self::Stopped(stopped) => out_of_time(*stopped),
        }
    }

    fn json(&self, line: u64) -> Json {
        let mut fields = vec![("error", Json::text(self.message())), ("line", Json::number(line))];
        if let Self::Stopped(Stopped { low, high, .. }) = self {
            fields.extend([("low", Json::number(low)), ("high", Json::number(high))]);
        }
        Json::object(fields)
    }
}

/// Whether the flags ask for a batch, whose lines take the place of the flags in `position`.
pub fn is_asked(args: &Args, position: &[Flag]) -> Result<bool, Failure> {
    if args.has(BATCH) {
        return args.forbid(position, "--batch").map(|()| true);
    }
    args.forbid_rest().map(|()| false)
}

/// A refused line gets a reply too, so that a program that waits for one can go on.
pub fn answer(args: &Args, adviser: &impl Adviser) -> Result<(), Failure> {
    let (source, work) = (Source::new(args.rest().first()), args.work()?);
    let file = source.open().map_err(|error| source.unreadable(&error))?;
    // Nobody waits for the reply to a line on a disk.
    let mut may_have_title = file.metadata().is_ok_and(|facts| facts.is_file());
    let (mut reader, mut output) = (LineReader::new(file), io::stdout().lock());
    let (mut first_refusal, mut refusals) = (None, 0);
    let written = loop {
        let lines = reader.read().map_err(|error| source.failure(error))?;
        if lines.is_empty() {
            break Ok(());
        }
        let starts_case = |text: &str| adviser.may_be_position(text);
        let lines = match std::mem::take(&mut may_have_title) {
            true => skip_titles(&lines, starts_case, &note_title),
            false => &lines,
        };
        let reply = |lines: &[Line]| replies(adviser, lines);
        let written =
            reply_in_order(lines, adviser.lines_per_job(), work, reply, |(text, refused)| {
                refusals += refused.len() as u64;
                first_refusal = first_refusal.take().or(refused.into_iter().next());
                output.write_all(text.as_bytes()).and_then(|()| output.flush())
            });
        match written {
            Ok(()) => {}
            // A closed pipe must not hide a faulty line.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break Err(error),
            Err(error) => return Err(Failure::Output(error)),
        }
    };
    first_refusal.map_or(written.map_err(Failure::Output), |(line, refusal)| {
        let (cause, all) = (refusal.message(), counted(refusals, "line"));
        Err(Failure::Fault(format!("{source}: line {line}: {cause} ({all} with an error)")))
    })
}

/// The lines of JSON, and the number and cause of each that is an error.
fn replies(adviser: &impl Adviser, lines: &[Line]) -> (String, Vec<(u64, Refusal)>) {
    let (mut text, mut refused) = (String::new(), Vec::new());
    for Line { number, text: line } in lines {
        let line = line.as_deref().map_err(|error| Refusal::State(error.clone()));
        let json = line.and_then(|line| adviser.advise(line)).unwrap_or_else(|refusal| {
            let json = refusal.json(*number);
            refused.push((*number, refusal));
            json
        });
        text.extend([json.as_str(), "\n"]);
    }
    (text, refused)
}
