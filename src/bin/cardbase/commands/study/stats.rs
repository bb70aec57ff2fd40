//! `cardbase stats`.

use cardbase::Solver;

use crate::games::GameCli;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Describes the whole game under perfect play.

Usage: cardbase stats seven|orko [OPTIONS]
       cardbase stats whist --sample N [OPTIONS]

seven: the chance of winning, of busting, and of standing on each total
  --deck COUNTS    The counts of F and 1 to 7 (default: the 40-card deck)
orko: how many deals give each result
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
  --sample N       Take N random deals, not all. Needed above --ranks 6
whist: how many endings give each result
  --sample N       Take N random endings
  --trump T        S, H, D or C, or NT for none (default: a random suit)
  --tricks N       Deal N cards to each hand, at most 26 (default: 13)
orko, whist:
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
  --threads N      Search with N threads (default: all cores)
  --seed S         Choose another sample: a number, or random (default: 0)
seven, orko, whist:
  --json           Write JSON
  --live           Use no table
  --tables DIR     Use the tables in DIR

Examples:
  cardbase stats seven
  cardbase stats orko --ranks 13 --sample 200
  cardbase stats whist --sample 100000",
    operands: Operands::One,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    say(G::stats(args, solver)?)
}
