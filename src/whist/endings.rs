//! Random endings, to write, to play or to count.

use std::io::{BufWriter, Write};

use super::cards::{Position, Suit, Whist};
use super::clean;
use super::parse::Trump;
use super::solver::Solver;
use crate::base::{Control, Random, Stopped, Work};
use crate::solver::{CaseFilter, CasesError};
use crate::tricks::Survey;
use crate::verify::Selection;

/// Which endings to deal.
#[derive(Clone, Copy)]
pub struct Endings {
    /// `None` leaves the suit to chance.
    pub trump: Option<Trump>,
    /// With more than 26 there is no ending.
    pub tricks: u8,
}

impl Endings {
    /// One after another, without end. The cards depend on the seed and the tricks alone.
    pub fn deal(self, seed: u64) -> impl Iterator<Item = Position> {
        let mut random = Random::new(seed);
        std::iter::from_fn(move || {
            let drawn = Trump(Some(random.pick(&Suit::ALL)));
            Position::random(self.trump.unwrap_or(drawn).0, self.tricks, &mut random).ok()
        })
    }

    /// Solves the first `count` of them.
    pub fn survey(
        self,
        solver: &Solver,
        [count, seed]: [u64; 2],
        control: Control,
    ) -> Result<Survey, Stopped> {
        let endings = (0..count).zip(self.deal(seed)).map(|(_, ending)| (ending, 1));
        solver.count(self.tricks.into(), count, endings, control)
    }
}

impl CaseFilter<Whist> for Endings {
    fn write(
        self,
        _: &Solver,
        selection: Selection,
        _: Work,
        output: impl Write,
    ) -> Result<(), CasesError> {
        let Selection::Random { count, seed } = selection else {
            return Err(CasesError::NotCovered);
        };
        let (mut output, mut line) = (BufWriter::new(output), Vec::new());
        for (_, ending) in (0..count).zip(self.deal(seed)) {
            line.clear();
            clean::write_line(&ending, &mut line);
            output.write_all(&line)?;
        }
        Ok(output.flush()?)
    }
}
