//! The judge's text format: the leader's cards for each deal, then stars.

pub mod clean;

use super::cards::{Card, Hand};
use super::position::Position;
use super::ranks::Ranks;
use crate::base::text::{is_stars, words};
use crate::base::{Control, StateError, Stopped};
use crate::judge::{CleanLines, Format};
use crate::tricks::engine::{Engine, searches_per_job};
use crate::tricks::many::write_answer;
use crate::tricks::table::Table;

pub struct OrkoFormat<'a> {
    engine: Engine<'a>,
    ranks: Ranks,
    control: Control<'a>,
    seen_stars: bool,
}

impl<'a> OrkoFormat<'a> {
    pub fn new(engine: Engine<'a>, ranks: Ranks, control: Control<'a>) -> Self {
        Self { engine, ranks, control, seen_stars: false }
    }
}

impl Format for OrkoFormat<'_> {
    type Case = Position;

    fn answer_clean_lines(&self, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
        let answer = |table: &Table| clean::answer_lines(table.openings(), bytes, most, answers);
        self.engine.tables[0].filter(|_| self.ranks == Ranks::JUDGE).map(answer).unwrap_or_default()
    }

    fn room(&self) -> u64 {
        if self.seen_stars { 0 } else { u64::MAX }
    }

    fn starts_case(&self, text: &str) -> bool {
        // A hand of a tiny deck has too few digits to show as a case by them, so any card counts.
        let telling = if self.ranks.hand_size() <= 4 { usize::MAX } else { 1 };
        words(text).take(telling).any(|word| is_stars(word) || Card::spelled(word).is_some())
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Position>) -> Result<(), StateError> {
        let size = self.ranks.hand_size();
        let missing = |hand: Hand| format!("card {} of a hand of {size}", hand.len() + 1);
        let (mut hand, mut last) = (Hand::default(), "");
        for word in words(line) {
            if is_stars(word) {
                if !hand.is_empty() {
                    return Err(StateError::unexpected(word, missing(hand)));
                }
                self.seen_stars = true;
            } else if self.seen_stars {
                return Err(StateError::unexpected(word, "nothing after the stars"));
            } else {
                (hand, last) = (hand.with_new(self.ranks.read_judges_card(word)?)?, word);
                if hand.len() == size {
                    cases.push(Position::fresh(self.ranks, hand));
                    hand = Hand::default();
                }
            }
        }
        if hand.is_empty() { Ok(()) } else { Err(StateError::ends_early(last, missing(hand))) }
    }

    fn as_json(deal: &Position) -> String {
        deal.as_json()
    }

    fn probe(&self, deal: &Position, answers: &mut Vec<u8>) -> bool {
        let tricks = self.engine.table_for(deal).and_then(|table| table.probe(deal));
        tricks.inspect(|&tricks| write_answer(tricks, answers)).is_some()
    }

    fn search(&self, deal: &Position, answers: &mut Vec<u8>) -> Result<(), Stopped> {
        self.engine.answer_with(deal, self.control).map(|tricks| write_answer(tricks, answers))
    }

    fn searches_per_job(&self) -> usize {
        searches_per_job(self.ranks.hand_size())
    }

    fn is_complete(&self) -> bool {
        self.seen_stars
    }
}
