//! The solver's side of Orko.

use std::io::{self, Read, Write};

use super::cards::Orko;
use super::cases;
use super::judge::OrkoFormat;
use super::ranks::Ranks;
use crate::base::Control;
use crate::judge::{self, Input, JudgeError, Stats};

/// Answers positions from a table, and by live search outside it. Threads can share one.
///
/// The first search allocates a cache, which later searches reuse: keep the solver.
pub type Solver = crate::solver::Solver<Orko>;

impl Solver {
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
        judge::run(OrkoFormat::new(self.engine(), ranks, control), self.work, input, output)
    }

    /// Writes every deal of a deck as judge input. `None` if the table does not cover them.
    pub fn write_all_cases(&self, ranks: Ranks, output: impl Write) -> Option<io::Result<()>> {
        let deals = cases::all_hands(ranks).map(|hand| Ok(hand.cards().collect()));
        self.covers(ranks).then(|| cases::write(deals, output))
    }

    /// Whether the table has every deal of a deck.
    pub(super) fn covers(&self, ranks: Ranks) -> bool {
        let has_deals = |endgame: u8| ranks <= Ranks::JUDGE || ranks.hand_size() <= endgame.into();
        self.table.as_ref().is_some_and(|table| has_deals(table.endgame))
    }
}
