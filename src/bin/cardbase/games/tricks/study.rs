//! Advice and reviews of a trick game.

use cardbase::games::{read_play, start_of_play};
use cardbase::tricks::Round;
use cardbase::{Control, Solver};

use super::interface::{ReadLine, TrickCli, searching, seated};
use crate::dialogue::batch::{self, Adviser, Refusal};
use crate::flag::{AGAINST, HAND, LED, PLAYED, TRUMP};
use crate::json::Json;
use crate::options;
use crate::screens::screen;
use crate::screens::tricks::{advice, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

pub fn advise<G: TrickCli>(args: &Args) -> Result<(), Failure> {
    let (solver, control) = (&options::solver::<G>(args)?, options::control(args)?);
    if batch::is_asked(args, &[HAND, AGAINST, LED, TRUMP])? {
        let (lines_per_job, read) = G::lines(args)?;
        return batch::answer(args, &Batch { solver, control, lines_per_job, read });
    }
    let position = G::position(args)?;
    let advice = searching(control, |how| solver.advise_with(&position, how))?;
    say(screen(args, || advice::json(&position, &advice), || advice::text(&position, &advice)))
}

pub fn review<G: TrickCli>(args: &Args) -> Result<(), Failure> {
    args.forbid_rest()?;
    let solver = options::solver::<G>(args)?;
    let cards = read_play::<G>(&options::required(args, PLAYED)?)?;
    let yours = match args.has(HAND) || args.has(AGAINST) {
        true => G::position(args)?,
        false => start_of_play(G::trump(args)?, &cards)?,
    };
    let is_second = cards.first().is_some_and(|&card| yours.against().contains(card));
    let (you, start) = seated(yours, is_second);
    // A card of a larger deck is refused like any other, with its place in the game.
    let round = Round::replay(start, cards)
        .map_err(|error| Failure::Fault(format!("illegal play: {error}")))?;
    let review = searching(options::control(args)?, |how| solver.review_with(&round, how))?;
    say(screen(
        args,
        || review::json(&round, &review, you),
        || review::text(&round, &review, you, true),
    ))
}

struct Batch<'a, G: TrickCli, R> {
    solver: &'a Solver<'a, G>,
    control: Control<'a>,
    lines_per_job: usize,
    read: R,
}

impl<G: TrickCli, R: ReadLine<G>> Adviser for Batch<'_, G, R> {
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
