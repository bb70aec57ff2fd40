//! A game of Orko against the program.

use cardbase::orko::{Card, Position, Ranks, Round, Side, Solver, Trick, random_deals};
use cardbase::{Control, StateError};

use super::flags::{position, ranks, searching};
use crate::dialogue::session::{self, Session};
use crate::options;
use crate::screens::orko::{advice, hands, painted, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

#[derive(Clone)]
pub struct OrkoSession<'a> {
    solver: &'a Solver<'a>,
    control: Control<'a>,
    ranks: Ranks,
    /// `None` if the cards were given.
    seed: Option<u64>,
    you: Side,
    round: Round,
}

impl<'a> OrkoSession<'a> {
    pub fn new(args: &Args, solver: &'a Solver<'a>) -> Result<Self, Failure> {
        let (ranks, control) = (ranks(args)?, options::control(args)?);
        let is_given = args.has("--hand") || args.has("--against");
        let seed = Some(session::seed(args)?).filter(|_| !is_given);
        let dealt = seed.and_then(|seed| random_deals(ranks, seed).next());
        let yours = dealt.map_or_else(|| position(args), Ok)?;
        let (you, start) = match args.has("--second") {
            true => (Side::Against, Position::new(yours.against(), yours.hand(), None)?),
            false => (Side::Hand, yours),
        };
        Ok(Self { solver, control, ranks, seed, you, round: Round::new(start) })
    }

    /// Plays a card for whoever is to move, and tells of it.
    fn play(&mut self, card: Card) -> Result<String, StateError> {
        let is_yours = self.round.turn() == Some(self.you);
        let (trick, card) = (self.round.play(card)?, painted(card, 0));
        let [lead, reply] = match is_yours {
            true => ["You lead", "You play"],
            false => ["The opponent leads", "The opponent plays"],
        };
        Ok(match trick {
            None => format!("{lead} {card}."),
            Some(Trick { winner, .. }) if winner == self.you => {
                format!("{reply} {card}. The trick is yours.")
            }
            Some(_) => format!("{reply} {card}. The trick is the opponent's."),
        })
    }
}

impl Session for OrkoSession<'_> {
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
        let hands = hands(position.hand(), position.against()).join("\n");
        Some(format!(
            "\nTrick {number} of {all}. You have {yours}, and the opponent {his}.\n{hands}\n{task}"
        ))
    }

    fn make(&mut self, typed: &str) -> Result<Option<String>, StateError> {
        self.play(self.ranks.read_card(typed)?).map(Some)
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
        let start = Round::new(self.round.start());
        let [yours, his] = [self.you, self.you.other()].map(|side| start.hand(side));
        let cards = match self.seed {
            Some(seed) => format!("--seed {seed}"),
            None => format!("--hand \"{yours}\" --against \"{his}\""),
        };
        let ranks =
            if self.ranks == Ranks::JUDGE { "".into() } else { format!(" --ranks {}", self.ranks) };
        format!("orko {cards}{ranks}{}", if self.you == Side::Hand { "" } else { " --second" })
    }
}
