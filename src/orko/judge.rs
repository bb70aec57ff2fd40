//! The judge's text format: the leader's cards for each deal, then stars.

use super::cards::{Card, Hand, Ranks};
use super::engine::Engine;
use super::state::Position;
use super::tight::{self, Tight};
use crate::error::StateError;
use crate::judge::{Format, Source, Taken};
use crate::text::words::words;

/// From this many tricks on, a search takes longer than writing its answer at once.
const LONG_SEARCH: u8 = 14;

pub struct Judge<'a> {
    engine: &'a Engine<'a>,
    ranks: Ranks,
    seen_stars: bool,
    tight: Tight,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a Engine<'a>, ranks: Ranks) -> Self {
        Self { engine, ranks, seen_stars: false, tight: Tight::default() }
    }
}

impl Format for Judge<'_> {
    type Case = Position;

    fn answer_clean_lines(&mut self, bytes: &[u8], answers: &mut Vec<u8>) -> Taken {
        match &self.engine.table {
            Some(table) if self.ranks == Ranks::JUDGE && !self.seen_stars => {
                self.tight.answer_lines(table, bytes, answers)
            }
            _ => Taken::default(),
        }
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Position>) -> Result<(), StateError> {
        let size = self.ranks.hand_size();
        let missing = |hand: Hand| format!("card {} of a hand of {size}", hand.len() + 1);
        let (mut hand, mut last) = (Hand::default(), "");
        for word in words(line) {
            if word.bytes().all(|byte| byte == b'*') {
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
        let (tricks, source) = match self.engine.probe(deal) {
            Some(tricks) => (tricks, Source::Table),
            None if deal.tricks() < LONG_SEARCH => (self.engine.search(deal), Source::Search),
            None => (self.engine.search(deal), Source::LongSearch),
        };
        tight::write(tricks, answers);
        source
    }

    fn is_complete(&self) -> bool {
        self.seen_stars
    }
}
