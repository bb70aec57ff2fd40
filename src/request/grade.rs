//! `grade`: the file of tests, and the verdict on an output.

use std::io::Read;

use super::context::{Request, Streams};
use super::failure::{Failure, Result};
use super::grammar::flag::{FILE, INPUT};
use super::reply::Reply;
use crate::base::text::not_text;
use crate::contest::{Files, MOST_OUTPUT, Problem};
use crate::judge::JudgeError;
use crate::orko::{OrkoProblem, Ranks};
use crate::seven::SevenProblem;

pub fn seven(request: Request, streams: Streams) -> Result<Reply> {
    grade(SevenProblem(None), request, streams)
}

pub fn orko(request: Request, streams: Streams) -> Result<Reply> {
    grade(OrkoProblem(Ranks::JUDGE), request, streams)
}

fn grade<P: Problem>(problem: P, request: Request, streams: Streams) -> Result<Reply> {
    let (solver, mut got) = (request.solver::<P::Game>()?, Vec::new());
    let files = Files::new(problem, solver);
    let file = request.args.number(FILE, 1..=files.len())?.unwrap_or(1);
    if request.args.has(INPUT) {
        return Ok(Reply::Text(files.texts(file, solver)[0].trim_end().into()));
    }
    let mut output = streams.input.reader.take(MOST_OUTPUT as u64 + 4);
    output.read_to_end(&mut got).map_err(JudgeError::Read)?;
    // UTF-16 and a byte-order mark come from saving the output, and not from the solution.
    if got.contains(&0) {
        return Err(Failure::AtLine(1, not_text()));
    }
    Ok(Reply::Grade(files.grade(
        file,
        solver,
        String::from_utf8_lossy(&got).trim_start_matches('\u{feff}'),
    )))
}
