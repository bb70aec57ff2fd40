//! `cardbase play`.

use cardbase::Solver;

use crate::dialogue::session;
use crate::games::GameCli;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Plays a game against you, perfectly, and then reviews it.

Usage: cardbase play seven|orko [OPTIONS]

Type a card, or hit or stand. You can also type hint, undo or quit.

  --seed S         Deal the game with this number (default: a new game)
seven:
  --hand CARDS     Start with these cards
  --deck COUNTS    The counts of F and 1 to 7 left to draw
                   (default: the 40-card deck less the hand)
orko:
  --hand CARDS     Your cards
  --against CARDS  The program's cards (default: the rest of the deck)
  --second         Let the program lead
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
  --threads N      Search with N threads (default: all cores)
  --live           Use no table
  --tables DIR     Use the tables in DIR

Examples:
  cardbase play seven
  cardbase play orko --ranks 3 --second",
    operands: Operands::One,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    session::play(G::session(args, solver)?)
}
