//! The value of every legal card, and a best line.

use serde::{Deserialize, Serialize};

use crate::control::{Control, Stopped};
use crate::orko::cards::Card;
use crate::orko::engine::Engine;
use crate::orko::round::{Round, Trick};
use crate::orko::solver::Solver;
use crate::orko::state::Position;

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The card.
    pub card: Card,
    /// The tricks that its player then takes, the current one included.
    pub tricks: u8,
}

/// What to play in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The tricks that the player to move takes from now on, the current one included.
    pub tricks: u8,
    /// His legal cards, by colour and then by rising value.
    pub moves: Vec<Move>,
    /// Perfect play by both to the end. If a card has been led, the first trick starts with it.
    pub line: Vec<Trick>,
}

impl Solver<'_> {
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
        let engine = Engine::new(self, Control::default().with_progress(progress));
        engine.advise(position, engine.value(position))
    }

    /// [`Self::advise`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// It does.
    pub fn advise_with(&self, position: &Position, control: Control) -> Result<Advice, Stopped> {
        let engine = Engine::new(self, control);
        engine.vouch(position, |tricks| engine.advise(position, tricks))
    }
}

impl Engine<'_> {
    /// Values each legal card as it is asked for.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let cards = position.legal_cards().cards();
        cards.map(|card| Move { card, tricks: self.value_after(position, card) })
    }

    fn advise(&self, position: &Position, tricks: u8) -> Advice {
        let meter = self.control.meter(position.legal_cards().len() as u64 + 2);
        meter.advance(1);
        let moves = self.moves(position).inspect(|_| meter.advance(1)).collect();
        let mut round = Round::new(*position);
        while let Some(card) = self.first_best_card(&round.position()) {
            round.play_legal(card);
        }
        meter.advance(1);
        Advice { tricks, moves, line: round.tricks().into() }
    }

    fn first_best_card(&self, position: &Position) -> Option<Card> {
        let value = self.value(position);
        let best = self.moves(position).find(|option| option.tricks >= value);
        // Only a table with wrong values has no such card.
        best.map(|option| option.card).or_else(|| position.legal_cards().cards().next())
    }
}

/// The most tricks of any move, and the cards that take so many.
pub fn best_of(moves: &[Move]) -> (u8, impl Iterator<Item = Card>) {
    let most = moves.iter().map(|option| option.tricks).max().unwrap_or(0);
    (most, moves.iter().filter(move |option| option.tricks == most).map(|option| option.card))
}
