//! The input of `cardbase whist`: a position on each line.

use super::clean;
use super::position::Position;
use super::title::may_be_position;
use crate::base::control::{Control, Stopped};
use crate::base::error::StateError;
use crate::judge::{CleanLines, Format};
use crate::tricks::answer::write_answer;
use crate::tricks::engine::{Engine, searches_per_job};

pub struct WhistFormat<'a> {
    pub engine: Engine<'a>,
    pub control: Control<'a>,
    /// Of any position so far.
    pub most_tricks: u8,
}

impl Format for WhistFormat<'_> {
    type Case = Position;
    const HAS_LONG_WORDS: bool = true;

    fn answer_clean_lines(&self, bytes: &[u8], _: u64, answers: &mut Vec<u8>) -> CleanLines {
        let [_, with_trumps] = self.engine.tables;
        with_trumps.map(|table| clean::answer_lines(table, bytes, answers)).unwrap_or_default()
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

    fn probe(&self, position: &Position, answers: &mut Vec<u8>) -> bool {
        let Some(table) = self.engine.table_for(position) else { return false };
        let tricks = match position.led {
            Some(_) if position.tricks() <= table.endgame + 1 => Some(self.engine.answer(position)),
            _ => table.probe(position),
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
