//! The solver of every trick game.

use super::engine::{Engine, searches_per_job};
use super::live::Live;
use super::many::Prober;
use super::notation::Notation;
use super::position::Position;
use super::table::Table;
use super::table::coverage::Coverage;
use super::table::diagram::NO_VALUE;
use super::verify::verify;
use crate::base::cpu::{self, BATCH};
use crate::base::{Control, Stopped, Work};
use crate::solver::{Solvable, Solver};
use crate::table::{Game, Stored, TableInfo};
use crate::verify::{Report, Selection};

/// A trick game that has a solver. It is no part of the stable interface.
pub trait TrickGame: Notation {
    /// If its own table has trumps, the game whose table answers the positions that have none.
    const TABLE_WITHOUT_TRUMPS: Option<Game> = None;

    /// Compares the game's clean-line path with the entries of its table.
    fn verify_clean_path(table: &Table, report: &mut Report);
}

impl<G: TrickGame> Solvable for G {
    const GAME: Game = G::GAME;
    const SECOND_TABLE: Option<Game> = G::TABLE_WITHOUT_TRUMPS;
    type Coverage = Coverage<G>;
    type Table = Table;
    type Search = Live;

    fn open(stored: Stored) -> Option<Table> {
        let has_trumps = G::HAS_TRUMPS && stored.game == G::GAME;
        Table::new(stored, has_trumps, super::generate::format1::convert)
    }

    fn coverage(table: &Table) -> Coverage<G> {
        Coverage::of(table.endgame)
    }

    fn info(table: &Table) -> TableInfo {
        table.info::<G>()
    }

    fn verify(table: &Table, selection: Selection, work: Work) -> Option<Report> {
        Some(verify::<G>(table, selection, work, G::verify_clean_path))
    }
}

impl<G: TrickGame> Solver<G> {
    /// The tricks that the player to move takes from now on, the current one included.
    pub fn answer(&self, position: &Position<G>) -> u8 {
        self.engine().answer(position)
    }

    /// [`Self::answer`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// The time ran out, or the search was cancelled. The error has the bounds that were proved.
    pub fn answer_with(&self, position: &Position<G>, control: Control) -> Result<u8, Stopped> {
        self.engine().answer_with(position, control)
    }

    /// [`Self::answer`] for each position. It is several times as fast as a loop for those that the
    /// table has, and shares the search of the others among the cores.
    ///
    /// ```
    /// let endings = ["S / AH KH / 2H 2S".parse()?, "NT / AH KH / 2S / 2H".parse()?];
    /// assert_eq!(cardbase::whist::Solver::embedded().answer_many(&endings), [1, 2]);
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    pub fn answer_many(&self, positions: &[Position<G>]) -> Vec<u8> {
        let (engine, mut answers, mut missed) =
            (self.engine(), vec![0; positions.len()], Vec::new());
        let mut prober = Prober::new(engine);
        let batches = positions.chunks(BATCH).zip(answers.chunks_mut(BATCH));
        cpu::with_wide_vectors(
            #[inline(always)]
            || {
                for (next, (batch, answers)) in (1..).zip(batches) {
                    (0..BATCH)
                        .step_by(2)
                        .for_each(|at| cpu::prefetch(positions, next * BATCH + at));
                    let values = prober.probe(batch);
                    for ((position, answer), value) in batch.iter().zip(answers).zip(values) {
                        match value {
                            NO_VALUE => missed.push((position, answer)),
                            tricks => *answer = tricks,
                        }
                    }
                }
            },
        );
        let most_tricks = missed.iter().map(|(position, _)| position.tricks()).max().unwrap_or(0);
        self.work.for_each(missed.chunks_mut(searches_per_job(most_tricks.into())), |job| {
            job.iter_mut().for_each(|(position, answer)| **answer = engine.answer(position));
        });
        answers
    }

    /// The table's answer, in constant time, or `None` if it has none.
    /// It holds only positions in which no card has been led.
    #[inline]
    pub fn probe(&self, position: &Position<G>) -> Option<u8> {
        self.engine().table_for(position)?.probe(position)
    }

    #[inline]
    pub(crate) fn engine(&self) -> Engine<'_> {
        let [own, second] = [self.table.as_ref(), self.second_table.as_ref()];
        Engine {
            tables: if G::HAS_TRUMPS { [second, own] } else { [own, None] },
            live: &self.search,
            work: self.work,
        }
    }
}
