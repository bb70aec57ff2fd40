//! A trick game against the program.

use std::time::Instant;

use cardbase::games::Variant;
use cardbase::tricks::{Card, Position, Round, Side};
use cardbase::{Control, Solver};

use super::interface::{TrickCli, searching, seated};
use crate::dialogue::session::{Deal, Reviewed, Session, Turn};
use crate::flag::{AGAINST, HAND, PUZZLE, SECOND};
use crate::screens::counted;
use crate::screens::tricks::{advice, play, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::{dialogue, options};

pub fn play<G: TrickCli>(args: &Args) -> Result<(), Failure> {
    let solver = options::solver::<G>(args)?;
    dialogue::play(args, |deal| TrickSession::new(args, &solver, deal))
}

/// A random ending in which just one lead takes most of the tricks.
fn puzzle<G: TrickCli>(args: &Args, solver: &Solver<G>, seed: u64) -> Result<Position<G>, Failure> {
    args.forbid(&[HAND, AGAINST, SECOND], "--puzzle")?;
    // The next game has the next seed, and must not try the same endings.
    let mut seed = seed.rotate_left(32);
    // The time limit is for finding the puzzle, however many endings that takes.
    let deadline = options::time_limit(args)?.map(|limit| Instant::now() + limit);
    let control = deadline.into_iter().fold(Control::default(), Control::with_deadline);
    loop {
        let ending = G::deal(args, seed)?;
        let most = ending.tricks() / 2 + 1;
        if most == 1 {
            return Err(Failure::Usage("a puzzle needs at least 2 tricks".into()));
        }
        if solver.answer_with(&ending, control)? == most {
            let leads = searching(control, |how| solver.advise_with(&ending, how))?.moves;
            if leads.iter().filter(|lead| lead.tricks == most).count() == 1 {
                return Ok(ending);
            }
        }
        seed = seed.wrapping_add(1);
    }
}

#[derive(Clone)]
struct TrickSession<'a, G: TrickCli> {
    solver: &'a Solver<'a, G>,
    control: Control<'a>,
    replay: String,
    is_puzzle: bool,
    you: Side,
    round: Round<G>,
}

impl<'a, G: TrickCli> TrickSession<'a, G> {
    /// Cards that are given make the first game only, as they would always play alike.
    fn new(args: &Args, solver: &'a Solver<'a, G>, deal: Deal) -> Result<Self, Failure> {
        let control = options::control(args)?;
        let (yours, cards) = if args.has(PUZZLE) {
            (puzzle(args, solver, deal.seed)?, format!("--puzzle --seed {}", deal.seed))
        } else if deal.number == 1 && (args.has(HAND) || args.has(AGAINST)) {
            let yours = G::position(args)?;
            (yours, format!("--hand \"{}\" --against \"{}\"", yours.hand(), yours.against()))
        } else {
            (G::deal(args, deal.seed)?, format!("--seed {}", deal.seed))
        };
        let (you, start) = seated(yours, args.has(SECOND));
        let second = if you == Side::Against { " --second" } else { "" };
        let replay = format!("{} {cards}{}{second}", <G as Variant>::GAME, G::own_flags(args)?);
        Ok(Self {
            solver,
            control,
            replay,
            is_puzzle: args.has(PUZZLE),
            you,
            round: Round::new(start),
        })
    }

    /// Plays a card for whoever is to move, and tells of it. `None` if it is illegal.
    fn play(&mut self, card: Card<G>) -> Option<String> {
        let (player, trick) = (self.round.turn()?, self.round.play(card).ok()?);
        Some(play::report(self.round.start().trump(), player, card, trick, self.you))
    }
}

impl<G: TrickCli> Session for TrickSession<'_, G> {
    const HAS_QUEENS: bool = G::HAS_QUEENS;

    fn rules(&self) -> String {
        let puzzle = if self.is_puzzle { play::PUZZLE } else { "" };
        play::rules(&self.round, self.you) + puzzle
    }

    fn advance(&mut self) -> Result<(), Failure> {
        while self.round.turn() == Some(self.you.other()) {
            let position = self.round.position();
            let card = searching(self.control, |how| self.solver.choose_with(&position, how))?;
            let Some(report) = card.and_then(|card| self.play(card)) else { break };
            let starts_trick = position.led().is_none();
            say(format_args!("{}{report}", if starts_trick { "\n" } else { "" }))?;
        }
        let taken = [self.you, self.you.other()].map(|side| self.round.taken(side));
        if self.round.is_over() { say(play::result(taken)) } else { Ok(()) }
    }

    fn turn(&self) -> Option<Turn> {
        self.round.turn()?;
        Some(Turn {
            view: play::view(&self.round, self.you),
            question: play::question(self.round.position().led()),
            forced: play::forced(self.round.legal_cards()),
        })
    }

    fn make(&mut self, typed: &str) -> Result<String, String> {
        let card = play::meant(self.round.legal_cards(), typed)?;
        self.play(card).ok_or_else(|| play::refusal(&self.round, card))
    }

    fn hint(&self) -> Result<String, Failure> {
        let position = self.round.position();
        let advice = searching(self.control, |how| self.solver.advise_with(&position, how))?;
        Ok(advice::moves(&advice, self.round.taken(self.you)))
    }

    fn review(&self) -> Result<Reviewed, Failure> {
        let review = searching(self.control, |how| self.solver.review_with(&self.round, how))?;
        Ok(Reviewed {
            mistakes: review::mistakes(&review, self.you),
            text: review::text(&self.round, &review, self.you, false),
            is_won: self.round.taken(self.you) > self.round.taken(self.you.other()),
            given_away: review.lost_by(self.you).into(),
            gain: 0.0,
        })
    }

    fn describe_loss(tricks: f64) -> String {
        counted(tricks as u64, "trick")
    }

    fn replay(&self) -> String {
        self.replay.clone()
    }
}
