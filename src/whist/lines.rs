//! The input of `cardbase whist`: a position on each line.

use super::cards::Position;
use super::clean;
use super::mentions::may_be_position;
use crate::base::cpu::{self, BATCH};
use crate::base::text::line_length;
use crate::base::{Control, StateError, Stopped};
use crate::judge::{CleanLines, Format, LONGEST_SHARED_LINE};
use crate::tricks::engine::{Engine, searches_per_job};
use crate::tricks::many::{Prober, write_answer};
use crate::tricks::table::diagram::NO_VALUE;

pub struct WhistFormat<'a> {
    pub engine: Engine<'a>,
    pub control: Control<'a>,
    /// Of any position so far.
    pub most_tricks: u8,
}

/// Answers the lines at the start of `bytes` for as long as each is a position of the tables.
/// No line depends on another, so those of any notation can be answered here, and on any core.
pub fn answer_from_tables(engine: Engine, bytes: &[u8], answers: &mut Vec<u8>) -> CleanLines {
    let mut prober = Prober::new(engine);
    cpu::for_bulk(
        bytes,
        #[inline(always)]
        || {
            let (mut answered, mut rest) = (CleanLines::default(), bytes);
            let (mut batch, mut ends) = (Vec::new(), [0; BATCH]);
            while engine.tables.iter().any(Option::is_some) {
                while batch.len() < BATCH
                    && let Some((position, after)) = clean::parse(rest).or_else(|| any_line(rest))
                    && engine.covers(&position)
                {
                    (ends[batch.len()], rest) = (bytes.len() - after.len(), after);
                    batch.push(position);
                }
                if batch.is_empty() {
                    break;
                }
                // Each answer is written as three bytes, since a branch on its length would be mispredicted.
                let (values, mut text, mut length) = (prober.probe(&batch), [0; 3 * BATCH], 0);
                let found = values[..batch.len()].iter().take_while(|&&it| it != NO_VALUE).count();
                for &value in &values[..found] {
                    let is_long = value >= 10;
                    let line = if is_long {
                        [b'1', b'0' + value - 10, b'\n']
                    } else {
                        [b'0' + value, b'\n', 0]
                    };
                    text[length..length + 3].copy_from_slice(&line);
                    length += 2 + usize::from(is_long);
                }
                answers.extend_from_slice(&text[..length]);
                let bytes = ends[..found].last().copied().unwrap_or(answered.bytes);
                answered = CleanLines { bytes, lines: answered.lines + found as u64 };
                if found < batch.len() {
                    break;
                }
                batch.clear();
            }
            answered
        },
    )
}

/// The position that the general reader finds on the first line, and what follows that line.
fn any_line(bytes: &[u8]) -> Option<(Position, &[u8])> {
    let length = line_length(&bytes[..bytes.len().min(LONGEST_SHARED_LINE)])?;
    let (line, end) = bytes.split_at(length);
    let after = end.strip_prefix(b"\n").or_else(|| end.strip_prefix(b"\r\n"))?;
    let position: Position = str::from_utf8(line).ok()?.parse().ok()?;
    (position.tricks() > 0).then_some((position, after))
}

impl Format for WhistFormat<'_> {
    type Case = Position;
    const HAS_LONG_WORDS: bool = true;

    fn answer_clean_lines(&self, bytes: &[u8], _: u64, answers: &mut Vec<u8>) -> CleanLines {
        answer_from_tables(self.engine, bytes, answers)
    }

    fn room(&self) -> u64 {
        u64::MAX
    }

    fn starts_case(&self, text: &str) -> bool {
        may_be_position(text)
    }

    fn is_case(&self, line: &str) -> bool {
        line.parse::<Position>().is_ok()
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Position>) -> Result<(), StateError> {
        let position: Position = line.parse()?;
        if position.tricks() == 0 {
            return Err(StateError::malformed("expected 1 to 26 cards in a hand, found none"));
        }
        self.most_tricks = self.most_tricks.max(position.tricks());
        cases.push(position);
        Ok(())
    }

    fn as_json(position: &Position) -> String {
        position.as_json()
    }

    fn probe(&self, position: &Position, answers: &mut Vec<u8>) -> bool {
        let tricks = match position.led {
            Some(_) if self.engine.covers(position) => Some(self.engine.answer(position)),
            _ => self.engine.table_for(position).and_then(|table| table.probe(position)),
        };
        tricks.inspect(|&tricks| write_answer(tricks, answers)).is_some()
    }

    fn search(&self, position: &Position, answers: &mut Vec<u8>) -> Result<(), Stopped> {
        self.engine.answer_with(position, self.control).map(|tricks| write_answer(tricks, answers))
    }

    fn searches_per_job(&self) -> usize {
        searches_per_job(self.most_tricks.into())
    }

    fn is_complete(&self) -> bool {
        false
    }
}
