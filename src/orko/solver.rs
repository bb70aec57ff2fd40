//! The solver's side of Orko.

use std::io::{self, Read, Write};

use super::contest::cases;
use super::engine::Engine;
use super::judge::Judge;
use super::ranks::Ranks;
use super::rules::Orko;
use super::state::Position;
use crate::control::{Control, Stopped};
use crate::judge::{self, Input, JudgeError, Stats};

/// Answers positions from a table, and by live search outside it. Threads can share one.
///
/// The first search allocates a cache, which later searches reuse: keep the solver.
pub type Solver<'t> = crate::Solver<'t, Orko>;

impl Solver<'_> {
    /// The tricks that the player to move takes from now on, the current one included.
    pub fn answer(&self, position: &Position) -> u8 {
        Engine::new(self, Control::default()).value(position)
    }

    /// [`Self::answer`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// It does.
    pub fn answer_with(&self, position: &Position, control: Control) -> Result<u8, Stopped> {
        Engine::new(self, control).vouch(position, |tricks| tricks)
    }

    /// The table's answer, in constant time, or `None` if it has none.
    /// It holds only positions in which no card has been led.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<u8> {
        self.table.as_ref()?.probe(position)
    }

    /// Answers the judge's input in constant memory, on all cores if it is much work.
    /// `output` is flushed before every read that could wait.
    ///
    /// # Errors
    ///
    /// A line is faulty, or reading or writing fails.
    pub fn judge(
        &self,
        ranks: Ranks,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        self.judge_with(ranks, Control::default(), input, output)
    }

    /// [`Self::judge`], up to the first deal whose search `control` ends.
    ///
    /// # Errors
    ///
    /// As for [`Self::judge`], or a search is ended.
    pub fn judge_with(
        &self,
        ranks: Ranks,
        control: Control,
        input: Input<impl Read>,
        output: impl Write,
    ) -> Result<Stats, JudgeError> {
        let judge = Judge::new(self.table.as_ref(), self, ranks).with_control(control);
        judge::run(judge, self.work, input, output)
    }

    /// Writes every deal of a deck as judge input. `None` if the table does not cover them.
    pub fn write_all_cases(&self, ranks: Ranks, output: impl Write) -> Option<io::Result<()>> {
        self.covers(ranks).then(|| cases::write_all(ranks, output))
    }

    /// Whether the table has every deal of a deck.
    pub(super) fn covers(&self, ranks: Ranks) -> bool {
        let has_deals = |endgame: u8| ranks <= Ranks::JUDGE || ranks.hand_size() <= endgame.into();
        self.table.as_ref().is_some_and(|table| has_deals(table.endgame))
    }
}
