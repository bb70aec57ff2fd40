//! The judge's text format: a count, then a first card and eight counts for each case.

pub mod clean;

use super::answer::Answer;
use super::cards::{Card, KINDS};
use super::live;
use super::state::Case;
use super::table::Table;
use crate::base::text::{is_number, whole_number, words};
use crate::base::{Result, StateError, Stopped};
use crate::judge::{CleanLines, Format};

const WORDS_PER_CASE: usize = 1 + KINDS;

#[derive(Clone, Copy)]
enum Count {
    Unread,
    LeftOut,
    Announced(u64),
}

pub struct SevenFormat<'a> {
    table: Option<&'a Table>,
    count: Count,
    read: u64,
}

impl<'a> SevenFormat<'a> {
    pub fn new(table: Option<&'a Table>) -> Self {
        Self { table, count: Count::Unread, read: 0 }
    }
}

impl Format for SevenFormat<'_> {
    type Case = Case;

    fn answer_clean_lines(&self, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
        let answer = |table: &Table| clean::answer_lines(table.view(), bytes, most, answers);
        self.table.map(answer).unwrap_or_default()
    }

    fn room(&self) -> u64 {
        match self.count {
            Count::Unread => 0,
            Count::LeftOut => u64::MAX,
            Count::Announced(count) => count - self.read,
        }
    }

    fn count(&mut self, cases: u64) {
        self.read += cases;
    }

    fn starts_case(&self, text: &str) -> bool {
        words(text).next().is_some_and(|word| is_number(word) || word.parse::<Card>().is_ok())
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Case>) -> Result {
        let mut words = words(line);
        if let Count::Unread = self.count {
            self.count = Count::LeftOut;
            if words.clone().count() % WORDS_PER_CASE == 1
                && let Some(word) = words.next()
            {
                let expected = "the number of cases, or whole cases of nine words each";
                let count =
                    whole_number(word).ok_or_else(|| StateError::unexpected(word, expected))?;
                self.count = Count::Announced(count);
            }
        }
        while let Some(first) = words.next() {
            if self.room() == 0 {
                let expected = format!("no more cases, as the count line says {}", self.read);
                return Err(StateError::unexpected(first, expected));
            }
            cases.push(Case::read(first, &mut words)?);
            self.read += 1;
        }
        Ok(())
    }

    fn as_json(Case { first, deck }: &Case) -> String {
        format!(r#"{{"hand": "{first}", "deck": "{deck}"}}"#)
    }

    fn probe(&self, case: &Case, answers: &mut Vec<u8>) -> bool {
        let answer = self.table.and_then(|table| table.view().probe(case));
        answer.inspect(|&answer| write(answer, answers)).is_some()
    }

    fn search(&self, case: &Case, answers: &mut Vec<u8>) -> Result<(), Stopped> {
        write(live::answer(case), answers);
        Ok(())
    }

    fn searches_per_job(&self) -> usize {
        64
    }

    fn is_complete(&self) -> bool {
        matches!(self.count, Count::Announced(count) if count == self.read)
    }

    fn check_end(&self) -> Result {
        match self.count {
            Count::Announced(count) if count > self.read => Err(StateError::malformed(format!(
                "expected more cases: the count line says {count}, but the input ends after {}",
                self.read
            ))),
            _ => Ok(()),
        }
    }
}

fn write(answer: Answer, answers: &mut Vec<u8>) {
    let mut room = [0; clean::ANSWER_ROOM];
    let length = clean::write([answer.hit.get(), answer.stand.get()], &mut room);
    answers.extend_from_slice(&room[..length]);
}
