//! `cardbase review`.

use cardbase::Solver;

use crate::games::GameCli;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Goes over a game, marks each mistake, and shows what was better.

Usage: cardbase review seven --played CARDS [OPTIONS]
       cardbase review orko --hand CARDS --played CARDS [OPTIONS]
       cardbase review whist --trump T --hand … --against … --played … [OPTIONS]

seven:
  --played CARDS   The cards that you got, in order, before you stood or bust
  --deck COUNTS    The counts of F (the faces) and 1 to 7 before your first card
                   (default: the 40-card deck)
orko, whist:
  --hand CARDS     The cards of the player who led first
  --played CARDS   The cards of both, in order; the game may be unfinished
orko:
  --against CARDS  The other hand (default: the rest of the deck)
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
whist:
  --against CARDS  The other hand
  --trump T        The trump suit: S, H, D or C, or NT for none
orko, whist:
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
  --threads N      Search with N threads (default: all cores)
seven, orko, whist:
  --json           Write JSON
  --live           Use no table
  --tables DIR     Use the tables in DIR

Examples:
  cardbase review seven --played 5 F 3
  cardbase review orko --hand R1 R3 --against R2 G1 --played R1 R2 G1 R3
  cardbase review whist --trump S --hand AH 2S --against KH QH --played 2S QH",
    operands: Operands::One,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    say(G::review(args, solver)?)
}
