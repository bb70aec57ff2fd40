//! The judge's text format: the leader's cards for each deal, then stars.

use super::cards::{Card, Hand, Ranks};
use super::clean::{self, Openings};
use super::solver::Solver;
use super::state::Position;
use super::table::Table;
use crate::error::StateError;
use crate::judge::{CleanLines, Format, Source};
use crate::text::words::{is_stars, words};

/// From this many tricks on, a search takes longer than writing its answer at once.
const LONG_SEARCH: u8 = 14;

pub struct Judge<'a> {
    table: Option<&'a Table>,
    solver: &'a Solver<'a>,
    ranks: Ranks,
    seen_stars: bool,
    openings: Openings,
}

impl<'a> Judge<'a> {
    pub fn new(table: Option<&'a Table>, solver: &'a Solver<'a>, ranks: Ranks) -> Self {
        Self { table, solver, ranks, seen_stars: false, openings: Openings::default() }
    }
}

impl Format for Judge<'_> {
    type Case = Position;

    fn answer_clean_lines(&mut self, bytes: &[u8], answers: &mut Vec<u8>) -> CleanLines {
        match self.table {
            Some(table) if self.ranks == Ranks::JUDGE && !self.seen_stars => {
                self.openings.answer_lines(table, bytes, answers)
            }
            _ => CleanLines::default(),
        }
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
                    cases.push(Position { hand, against: self.ranks.rest(hand), led: None });
                    hand = Hand::default();
                }
            }
        }
        if hand.is_empty() { Ok(()) } else { Err(StateError::ends_early(last, missing(hand))) }
    }

    fn answer(&self, deal: &Position, answers: &mut Vec<u8>) -> Source {
        let (tricks, source) = match self.solver.probe(deal) {
            Some(tricks) => (tricks, Source::Table),
            None if deal.tricks() < LONG_SEARCH => (self.solver.search(deal), Source::Search),
            None => (self.solver.search(deal), Source::LongSearch),
        };
        clean::write(tricks, answers);
        source
    }

    fn is_complete(&self) -> bool {
        self.seen_stars
    }
}
