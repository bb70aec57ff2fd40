//! The solver's side of whist.

use std::io::{Read, Write};

use super::cards::{Position, Suit, Whist};
use super::clean;
use super::lines::{WhistFormat, answer_from_tables};
use crate::base::{Control, Random, Work};
use crate::judge::{self, Input, JudgeError, Stats};
use crate::table::Game;
use crate::tricks::TrickGame;
use crate::tricks::engine::Engine;
use crate::tricks::live::Live;
use crate::tricks::many::write_answer;
use crate::tricks::table::Table;
use crate::tricks::verify::mismatch;
use crate::verify::{self, Report};

/// So many random endings go through the clean-line path in a verification.
const CLEAN_LINES: usize = 20_000;

/// Answers positions from a table, and by live search outside it. Threads can share one.
///
/// A position with no trumps is one of Orko, and is answered from Orko's table. The first search
/// allocates a cache, which later searches reuse: keep the solver.
pub type Solver = crate::solver::Solver<Whist>;

impl Solver {
    /// Answers a position on each line, in constant memory, and on all cores if it is much work.
    /// `output` is flushed before every read that could wait.
    ///
    /// # Errors
    ///
    /// A line is faulty, `control` ends a search, or reading or writing fails.
    pub fn answer_lines(
        &self,
        control: Control,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        let lines = WhistFormat { engine: self.engine(), control, most_tricks: 0 };
        judge::run(lines, self.work, input, output)
    }
}

impl TrickGame for Whist {
    const TABLE_WITHOUT_TRUMPS: Option<Game> = Some(Game::Orko);

    fn verify_clean_path(table: &Table, report: &mut Report) {
        let (mut random, mut text, mut expected) = (Random::new(0), Vec::new(), Vec::new());
        let mut endings = Vec::new();
        for tricks in (1..=table.endgame).cycle().take(CLEAN_LINES) {
            if let Ok(ending) = Position::random(Some(random.pick(&Suit::ALL)), tricks, &mut random)
                && let Some(tricks) = table.probe(&ending)
            {
                clean::write_line(&ending, &mut text);
                write_answer(tricks, &mut expected);
                endings.push(ending);
            }
        }
        let engine =
            Engine { tables: [None, Some(table)], live: &Live::default(), work: Work::ALONE };
        let answer_lines =
            |text: &[u8], answers: &mut Vec<u8>| answer_from_tables(engine, text, answers);
        let faults = verify::clean_path_faults(answer_lines, text, &expected).into_iter();
        report.add(faults.map(|(at, text)| mismatch(&endings[at], text)));
    }
}
