//! The value of every legal card, and a best line.

use crate::orko::cards::Card;
use crate::orko::solver::Solver;
use crate::orko::state::Position;
use crate::work::Work;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player to move in the position that was asked about.
    Hand,
    /// His opponent.
    Against,
}

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The card.
    pub card: Card,
    /// The tricks that its player then takes, the current one included.
    pub tricks: u8,
}

/// One trick of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trick {
    /// Who leads.
    pub leader: Side,
    /// The card led.
    pub lead: Card,
    /// The card played to it.
    pub reply: Card,
    /// Who takes the trick.
    pub winner: Side,
}

/// What to play in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The tricks that the player to move takes from now on, the current one included.
    pub tricks: u8,
    /// His legal cards, by colour and then by rising value.
    pub moves: Vec<Move>,
    /// Perfect play by both to the end. If a card has been led, the first trick starts with it.
    pub line: Vec<Trick>,
}

pub fn advise(solver: &Solver, position: &Position, work: Work) -> Advice {
    let legal = position.legal_cards();
    let meter = work.meter(legal.len() as u64 + 2);
    let tricks = solver.value(position);
    meter.advance(1);
    let moves = legal.cards().map(|card| Move { card, tricks: solver.value_after(position, card) });
    let moves = moves.inspect(|_| meter.advance(1)).collect();
    let line = best_line(solver, *position);
    meter.advance(1);
    Advice { tricks, moves, line }
}

fn best_line(solver: &Solver, mut position: Position) -> Vec<Trick> {
    let mut line = Vec::new();
    let (mut mover, mut waiter) = (Side::Hand, Side::Against);
    while let Some(card) = best_card(solver, &position) {
        let (next, wins) = position.after(card);
        let leader = waiter;
        if !wins {
            (mover, waiter) = (waiter, mover);
        }
        line.extend(position.led.map(|lead| Trick { leader, lead, reply: card, winner: mover }));
        position = next;
    }
    line
}

/// The first card that keeps the position's value.
fn best_card(solver: &Solver, position: &Position) -> Option<Card> {
    let value = solver.value(position);
    let cards = || position.legal_cards().cards();
    // Only a table with wrong values has no such card.
    cards().find(|&card| solver.value_after(position, card) >= value).or_else(|| cards().next())
}
