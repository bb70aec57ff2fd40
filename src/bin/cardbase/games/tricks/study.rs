//! Advice and reviews of a trick game.

use cardbase::tricks::{Position, Round, Side};
use cardbase::{Control, Solver, StateError};

use super::interface::{TrickCli, searching};
use crate::dialogue::batch::{Adviser, Refusal};
use crate::json::Json;
use crate::options;
use crate::screens::tricks::{advice, review};
use crate::screens::{Reader, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;

pub fn advice<G: TrickCli>(args: &Args, solver: &Solver<G>) -> Result<String, Failure> {
    let position = G::position(args)?;
    let advice = searching(options::control(args)?, |how| solver.advise_with(&position, how))?;
    Ok(screen(
        args,
        || advice::json(&position, &advice),
        || advice::text(&position, &advice, Reader::of_output()),
    ))
}

pub fn review<G: TrickCli>(args: &Args, solver: &Solver<G>) -> Result<String, Failure> {
    let (start, played) = (G::position(args)?, options::required(args, "--played")?);
    // A card of a larger deck is refused like any other, with its place in the game.
    let round = Round::replay(start, G::read_cards(&played)?)
        .map_err(|error| Failure::Fault(format!("illegal play: {error}")))?;
    let review = searching(options::control(args)?, |how| solver.review_with(&round, how))?;
    Ok(screen(
        args,
        || review::json(&review),
        || review::text(&round, &review, Side::Hand, Reader::of_output()),
    ))
}

pub struct Batch<'a, G: TrickCli, R> {
    pub solver: &'a Solver<'a, G>,
    pub control: Control<'a>,
    pub lines_per_job: usize,
    /// Gives the position on a line.
    pub read: R,
}

impl<G: TrickCli, R: Fn(&str) -> Result<Position<G>, StateError> + Sync> Adviser
    for Batch<'_, G, R>
{
    fn lines_per_job(&self) -> usize {
        self.lines_per_job
    }

    fn may_be_position(&self, line: &str) -> bool {
        G::may_be_position(line)
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let position = (self.read)(line).map_err(Refusal::State)?;
        let advice = self.solver.advise_with(&position, self.control).map_err(Refusal::Stopped)?;
        Ok(advice::json(&position, &advice))
    }
}
