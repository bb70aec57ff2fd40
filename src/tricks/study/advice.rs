//! The value of every legal card, and a best line.

use serde::{Deserialize, Serialize};

use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::cards::Card;
use crate::tricks::engine::Evaluator;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::round::{Round, Trick};
use crate::tricks::solver::TrickGame;

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Move<G: Notation> {
    /// The card.
    pub card: Card<G>,
    /// The tricks that its player then takes, the current one included.
    pub tricks: u8,
}

/// What to play in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Advice<G: Notation> {
    /// The tricks that the player to move takes from now on, the current one included.
    pub tricks: u8,
    /// His legal cards, by suit and then by rising value.
    pub moves: Vec<Move<G>>,
    /// Perfect play by both to the end. If a card has been led, the first trick starts with it.
    pub line: Vec<Trick<G>>,
}

impl<G: TrickGame> Solver<G> {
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
    pub fn advise(&self, position: &Position<G>) -> Advice<G> {
        self.advise_with_progress(position, &|_| ())
    }

    /// Each legal card with its value, by suit and then by rising value. It works out no line, and
    /// allocates nothing unless it has to search.
    pub fn moves(&self, position: &Position<G>) -> impl Iterator<Item = Move<G>> + use<'_, G> {
        let (evaluator, position) = (self.engine().start(Control::default()), *position);
        let cards = position.legal_cards().cards();
        cards.map(move |card| Move { card, tricks: evaluator.value_after(&position, card) })
    }

    /// [`Self::advise`], calling `progress` with the fraction done, from 0 to 1.
    pub fn advise_with_progress(
        &self,
        position: &Position<G>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Advice<G> {
        let evaluator = self.engine().start(Control::default().with_progress(progress));
        evaluator.advise(position, evaluator.value(position))
    }

    /// [`Self::advise`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// The time ran out, or the search was cancelled. The error has the bounds that were proved.
    pub fn advise_with(
        &self,
        position: &Position<G>,
        control: Control,
    ) -> Result<Advice<G>, Stopped> {
        let evaluator = self.engine().start(control);
        evaluator.in_time(position, |tricks| evaluator.advise(position, tricks))
    }
}

impl<G: Notation> Evaluator<'_, G> {
    /// Values each legal card as it is asked for.
    pub fn moves(&self, position: &Position<G>) -> impl Iterator<Item = Move<G>> {
        position
            .legal_cards()
            .cards()
            .map(|card| Move { card, tricks: self.value_after(position, card) })
    }

    fn advise(&self, position: &Position<G>, tricks: u8) -> Advice<G> {
        let meter = self.control.meter(position.legal_cards().len() as u64 + 2);
        meter.advance(1);
        let moves = self.moves(position).inspect(|_| meter.advance(1)).collect();
        let line = self.line(position, None);
        meter.advance(1);
        Advice { tricks, moves, line }
    }

    /// Perfect play to the end, after a `first` card if there is one.
    pub fn line(&self, position: &Position<G>, mut first: Option<Card<G>>) -> Vec<Trick<G>> {
        let mut round = Round::new(*position);
        while let Some(card) = first.take().or_else(|| self.first_best_card(&round.position())) {
            round.play_legal(card);
        }
        round.tricks().into()
    }

    fn first_best_card(&self, position: &Position<G>) -> Option<Card<G>> {
        let value = self.value(position);
        let best = self.moves(position).find(|option| option.tricks >= value);
        // Only a table with wrong values has no such card.
        best.map(|option| option.card).or_else(|| position.legal_cards().cards().next())
    }
}

/// The most tricks of any move, and the cards that take so many.
pub fn best_of<G: Notation>(moves: &[Move<G>]) -> (u8, impl Iterator<Item = Card<G>>) {
    let most = moves.iter().map(|option| option.tricks).max().unwrap_or(0);
    (most, moves.iter().filter(move |option| option.tricks == most).map(|option| option.card))
}
