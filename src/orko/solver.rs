//! The solver's side of Orko.

use std::io::{self, Read, Write};

use super::cards::Ranks;
use super::contest::cases;
use super::judge::Judge;
use super::rules::Orko;
use super::state::Position;
use super::study::advice::{self, Advice};
use crate::judge::{self, Input, JudgeError, Stats};
use crate::work::Work;

/// Answers positions from a table, and by live search outside it. Threads can share one.
///
/// The first search allocates a cache, which later searches reuse: keep the solver.
pub type Solver<'t> = crate::Solver<'t, Orko>;

impl Solver<'_> {
    /// The tricks that the player to move takes from now on, the current one included.
    pub fn answer(&self, position: &Position) -> u8 {
        self.value(position)
    }

    /// The table's answer, in constant time, or `None` if it has none.
    /// It holds only positions in which no card has been led.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<u8> {
        self.table.as_ref()?.probe(position)
    }

    /// The value of every legal card, and a best line.
    ///
    /// ```
    /// use cardbase::orko::{Position, Solver};
    ///
    /// let position = Position::new("R1 R3".parse()?, "R2 G1".parse()?, None)?;
    /// let advice = Solver::embedded().advise(&position);
    /// assert_eq!((advice.tricks, advice.line[0].lead.to_string()), (2, "R3".into()));
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    pub fn advise(&self, position: &Position) -> Advice {
        self.advise_with_progress(position, &|_| ())
    }

    /// [`Self::advise`], calling `progress` with the fraction done, from 0 to 1.
    pub fn advise_with_progress(
        &self,
        position: &Position,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Advice {
        advice::advise(self, position, Work::default().with_progress(progress))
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
        judge::run(Judge::new(self.table.as_ref(), self, ranks), self.work, input, output)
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
