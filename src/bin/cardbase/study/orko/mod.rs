//! Orko's side of the study commands.

mod sitting;

use cardbase::games::Orko;
use cardbase::orko::{Position, Ranks, Round, Side, Solver};
use cardbase::{Control, Selection, Stopped};

use super::Study;
use super::batch::{Adviser, Refusal};
use super::play::Sitting;
use crate::front::Front;
use crate::json::Json;
use crate::options;
use crate::screens::orko::{advice, review, stats};
use crate::screens::screen;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::progress::Progress;

/// Above this, there are too many deals to solve them all.
const MOST_EXACT_RANKS: u8 = 6;

impl Study for Orko {
    fn advice(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let position = position(args)?;
        let advice = searching(options::control(args)?, |how| solver.advise_with(&position, how))?;
        Ok(screen(args, || advice::json(&position, &advice), || advice::text(&position, &advice)))
    }

    fn batch(args: &Args, solver: &Solver) -> Result<impl Adviser, Failure> {
        let (ranks, control) = Self::variant(args)?;
        Ok(Batch { solver, ranks, control })
    }

    fn sit_down(args: &Args, solver: &Solver) -> Result<impl Sitting, Failure> {
        sitting::Seat::new(args, solver)
    }

    fn review(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let (start, played) = (position(args)?, options::required(args, "--played")?);
        // A card of a larger deck is refused like any other, with its place in the game.
        let round = Round::replay(start, Ranks::MOST.read_cards(&played)?)
            .map_err(|error| Failure::Fault(format!("illegal play: {error}")))?;
        let review = searching(options::control(args)?, |how| solver.review_with(&round, how))?;
        Ok(screen(args, || review::json(&review), || review::text(&round, &review, Side::Hand)))
    }

    fn stats(args: &Args, solver: &Solver) -> Result<String, Failure> {
        let (ranks, control) = Self::variant(args)?;
        let selection = match args.number("--sample", 1..=u64::MAX)? {
            Some(count) => Selection::Random { count, seed: options::seed(args)? },
            None if ranks.get() > MOST_EXACT_RANKS => {
                return Err(Failure::Usage(format!(
                    "above --ranks {MOST_EXACT_RANKS} there are too many deals to solve; \
                     give --sample N"
                )));
            }
            None => {
                args.forbid(&["--seed"], "all deals: give --sample N").map(|()| Selection::All)?
            }
        };
        let survey = searching(control, |how| solver.survey(ranks, selection, how))?;
        let is_exact = selection == Selection::All;
        Ok(screen(
            args,
            || stats::json(&survey, is_exact),
            || stats::text(ranks, &survey, is_exact),
        ))
    }
}

/// Runs a search with its progress on the terminal.
fn searching<T>(
    control: Control,
    search: impl FnOnce(Control) -> Result<T, Stopped>,
) -> Result<T, Failure> {
    let progress = Progress::new("solving".into());
    Ok(search(control.with_progress(&|fraction| progress.show_fraction(fraction)))?)
}

/// What `--hand`, `--against` and `--led` describe.
fn position(args: &Args) -> Result<Position, Failure> {
    let ranks = options::ranks(args)?;
    let hand = ranks.read_hand(&options::required(args, "--hand")?)?;
    let led = args.text("--led").map(|card| ranks.read_card(&card)).transpose()?;
    Ok(match args.text("--against") {
        Some(cards) => Position::new(hand, ranks.read_hand(&cards)?, led)?,
        None => Position::deal(ranks, hand, led)?,
    })
}

struct Batch<'a> {
    solver: &'a Solver<'a>,
    ranks: Ranks,
    control: Control<'a>,
}

impl Adviser for Batch<'_> {
    fn lines_per_job(&self) -> usize {
        if self.ranks.get() > MOST_EXACT_RANKS { 1 } else { 32 }
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let position = self.ranks.read_position(line).map_err(Refusal::State)?;
        let advice = self.solver.advise_with(&position, self.control).map_err(Refusal::Stopped)?;
        Ok(advice::json(&position, &advice))
    }
}
