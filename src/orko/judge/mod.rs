//! The judge's text format: the leader's cards for each deal, then stars.

pub mod clean;

use super::cards::Card;
use super::engine::searches_per_job;
use super::hand::Hand;
use super::ranks::Ranks;
use super::solver::Solver;
use super::state::Position;
use super::table::Table;
use crate::control::{Control, Stopped};
use crate::error::StateError;
use crate::judge::{CleanLines, Format};
use crate::text::words::{is_stars, words};

pub struct Judge<'a> {
    table: Option<&'a Table>,
    solver: &'a Solver<'a>,
    ranks: Ranks,
    control: Control<'a>,
    seen_stars: bool,
}

impl<'a> Judge<'a> {
    pub fn new(table: Option<&'a Table>, solver: &'a Solver<'a>, ranks: Ranks) -> Self {
        Self { table, solver, ranks, control: Control::default(), seen_stars: false }
    }

    pub fn with_control(self, control: Control<'a>) -> Self {
        Self { control, ..self }
    }
}

impl Format for Judge<'_> {
    type Case = Position;

    fn answer_clean_lines(&self, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
        let answer = |table: &Table| clean::answer_lines(table.openings(), bytes, most, answers);
        self.table.filter(|_| self.ranks == Ranks::JUDGE).map(answer).unwrap_or_default()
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
                (hand, last) = (hand.with(Card::read(word, self.ranks)?)?, word);
                if hand.len() == size {
                    cases.push(Position::fresh(self.ranks, hand));
                    hand = Hand::default();
                }
            }
        }
        if hand.is_empty() { Ok(()) } else { Err(StateError::ends_early(last, missing(hand))) }
    }

    fn probe(&self, deal: &Position, answers: &mut Vec<u8>) -> bool {
        let tricks = self.table.and_then(|table| table.probe(deal));
        tricks.inspect(|&tricks| clean::write(tricks, answers)).is_some()
    }

    fn search(&self, deal: &Position, answers: &mut Vec<u8>) -> Result<(), Stopped> {
        self.solver.answer_with(deal, self.control).map(|tricks| clean::write(tricks, answers))
    }

    fn searches_per_job(&self) -> usize {
        searches_per_job(self.ranks)
    }

    fn is_complete(&self) -> bool {
        self.seen_stars
    }
}
