//! `advise --batch`: a line of JSON for each line of input.

use std::io::ErrorKind;

use serde::Serialize;

use super::context::{Request, Streams};
use super::failure::{Failure, Result};
use super::json::json;
use super::reply::Reply;
use crate::base::Stopped;
use crate::base::text::counted;
use crate::judge::heading::skip_titles;
use crate::judge::line_reader::{Line, LineReader};

/// How many jobs a thread may be ahead of the output.
const JOBS_AHEAD: usize = 4;

/// A game's side of a batch.
pub struct Batch<'a> {
    /// How many lines are worth handing to a thread.
    pub lines_per_job: usize,
    /// Whether a line may be a position, perhaps mistyped, and so is no title.
    pub may_be_position: fn(&str) -> bool,
    pub advise: &'a (dyn Fn(&str) -> Result<Reply> + Sync),
}

#[derive(Serialize)]
struct Refusal {
    error: String,
    line: u64,
    #[serde(flatten)]
    bounds: Option<Stopped>,
}

impl Batch<'_> {
    /// A refused line gets a reply too, so that a program that waits for one can go on.
    pub fn answer(
        &self,
        request: Request,
        Streams { input, is_whole: mut may_have_title, output }: Streams,
    ) -> Result<Reply> {
        let (mut reader, work) = (LineReader::new(input.reader), request.args.work()?);
        let (mut first_refusal, mut refusals, mut written) = (None, 0, Ok(()));
        while written.is_ok()
            && let mut lines @ [_, ..] = &reader.read()?[..]
        {
            if std::mem::take(&mut may_have_title) {
                lines = skip_titles(lines, self.may_be_position, &request.on_title());
            }
            let jobs = Vec::from_iter(lines.chunks(self.lines_per_job));
            let reply = |_: &mut (), job: usize| self.replies(jobs[job]);
            written = work.in_order(
                jobs.len(),
                JOBS_AHEAD * work.thread_count(),
                reply,
                |(text, refused)| {
                    refusals += refused.len() as u64;
                    first_refusal = first_refusal.take().or(refused.into_iter().next());
                    output.write_all(text.as_bytes()).and_then(|()| output.flush())
                },
            );
        }
        // A closed pipe must not hide a faulty line.
        let is_closed = written.as_ref().err().is_none_or(|it| it.kind() == ErrorKind::BrokenPipe);
        match first_refusal.filter(|_| is_closed) {
            None => written.map(|()| Reply::Written).map_err(Failure::Output),
            Some(Refusal { error, line, .. }) => {
                let all = counted(refusals, "line");
                Err(Failure::Line(format!("line {line}: {error} ({all} with an error)")))
            }
        }
    }

    /// The lines of JSON, and those of them that are errors.
    fn replies(&self, lines: &[Line]) -> (String, Vec<Refusal>) {
        let (mut all, mut refused) = (String::new(), Vec::new());
        for Line { number, text } in lines {
            match text.as_deref().map_err(|error| error.clone().into()).and_then(self.advise) {
                Ok(reply) => all += &json(&reply),
                Err(failure) => {
                    let bounds = if let Failure::Stopped(it) = failure { Some(it) } else { None };
                    let refusal = Refusal { error: failure.to_string(), line: *number, bounds };
                    all += &json(&refusal);
                    refused.push(refusal);
                }
            }
            all.push('\n');
        }
        (all, refused)
    }
}
