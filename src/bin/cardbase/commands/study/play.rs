//! `cardbase play`.

use cardbase::Solver;
use cardbase::games::fresh_seed;

use crate::dialogue::play::play;
use crate::games::GameCli;
use crate::options;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Plays a game against you, perfectly, and then reviews it.

Usage: cardbase play seven|orko|whist [OPTIONS]

The game tells you its rules, and what you can type.

seven:
  --hand CARDS     Start with these cards
  --deck COUNTS    The counts of F (the faces) and 1 to 7 left to draw
                   (default: the 40-card deck less the hand)
orko:
  --hand CARDS     Your cards
  --against CARDS  The program's cards (default: the rest of the deck)
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
whist:
  --trump T        S, H, D or C, or NT for none (default: a random suit)
  --tricks N       Deal N cards to each hand, at most 26 (default: 13)
  --hand CARDS     Your cards, with --against and --trump
  --against CARDS  The program's cards
orko, whist:
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
  --threads N      Search with N threads (default: all cores)
  --second         Let the program lead
seven, orko, whist:
  --seed S         Deal the game with this number (default: a new game)
  --live           Use no table
  --tables DIR     Use the tables in DIR

Examples:
  cardbase play seven
  cardbase play orko --ranks 3 --second
  cardbase play whist --tricks 5",
    operands: Operands::One,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    let seed = if args.has("--seed") { options::seed(args)? } else { fresh_seed() };
    play(seed, |deal| G::session(args, solver, deal))
}
