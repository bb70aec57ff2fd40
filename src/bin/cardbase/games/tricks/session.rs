//! A trick game against the program.

use cardbase::games::Variant;
use cardbase::tricks::{Card, Round, Side, Trick};
use cardbase::{Control, Solver, StateError};

use super::interface::{TrickCli, searching};
use crate::dialogue::session::{self, Session};
use crate::options;
use crate::screens::tricks::{advice, hands, is_won_by_trump, painted, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

#[derive(Clone)]
pub struct TrickSession<'a, G: TrickCli> {
    solver: &'a Solver<'a, G>,
    control: Control<'a>,
    replay: String,
    you: Side,
    round: Round<G>,
}

impl<'a, G: TrickCli> TrickSession<'a, G> {
    pub fn new(args: &Args, solver: &'a Solver<'a, G>) -> Result<Self, Failure> {
        let (control, seed) = (options::control(args)?, session::seed(args)?);
        let (yours, cards) = if args.has("--hand") || args.has("--against") {
            let yours = G::position(args)?;
            (yours, format!("--hand \"{}\" --against \"{}\"", yours.hand(), yours.against()))
        } else {
            (G::deal(args, seed)?, format!("--seed {seed}"))
        };
        let (you, start, second) = match yours.with_other_leader().filter(|_| args.has("--second"))
        {
            Some(start) => (Side::Against, start, " --second"),
            None => (Side::Hand, yours, ""),
        };
        let replay = format!("{} {cards}{}{second}", <G as Variant>::GAME, G::own_flags(args)?);
        Ok(Self { solver, control, replay, you, round: Round::new(start) })
    }

    /// Plays a card for whoever is to move, and tells of it.
    fn play(&mut self, card: Card<G>) -> Result<String, StateError> {
        let is_yours = self.round.turn() == Some(self.you);
        let (trick, card) = (self.round.play(card)?, painted(card, 0));
        let [lead, reply] = match is_yours {
            true => ["You lead", "You play"],
            false => ["The opponent leads", "The opponent plays"],
        };
        let is_trumped =
            trick.is_some_and(|trick| is_won_by_trump(&trick, self.round.start().trump()));
        let how = if is_trumped { ", won by a trump" } else { "" };
        Ok(match trick {
            None => format!("{lead} {card}."),
            Some(Trick { winner, .. }) if winner == self.you => {
                format!("{reply} {card}. The trick is yours{how}.")
            }
            Some(_) => format!("{reply} {card}. The trick is the opponent's{how}."),
        })
    }
}

impl<G: TrickCli> Session for TrickSession<'_, G> {
    const MOVES: &'static str = "a card";

    fn advance(&mut self) -> Result<(), Failure> {
        while self.round.turn() == Some(self.you.other()) {
            let position = self.round.position();
            let card = searching(self.control, |how| self.solver.choose_with(&position, how))?;
            let Some(card) = card else { break };
            say(self.play(card)?)?;
        }
        Ok(())
    }

    fn view(&self) -> Option<String> {
        let (round, position) = (&self.round, self.round.position());
        round.turn()?;
        let (number, all) = (round.tricks().len() + 1, round.start().tricks());
        let [yours, his] = [self.you, self.you.other()].map(|side| round.taken(side));
        let task = position
            .led()
            .map_or("You lead.".into(), |led| format!("You answer {}.", painted(led, 0)));
        let hands = hands(&position).join("\n");
        Some(format!(
            "\nTrick {number} of {all}. You have {yours}, and the opponent {his}.\n{hands}\n{task}"
        ))
    }

    fn make(&mut self, typed: &str) -> Result<Option<String>, StateError> {
        self.play(typed.parse()?).map(Some)
    }

    fn hint(&self) -> Result<String, Failure> {
        let position = self.round.position();
        let advice = searching(self.control, |how| self.solver.advise_with(&position, how))?;
        Ok(advice::moves(&advice, self.round.taken(self.you)))
    }

    fn review(&self) -> Result<String, Failure> {
        let review = searching(self.control, |how| self.solver.review_with(&self.round, how))?;
        Ok(review::text(&self.round, &review, self.you))
    }

    fn replay(&self) -> String {
        self.replay.clone()
    }
}
