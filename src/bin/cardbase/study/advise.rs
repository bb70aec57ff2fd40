//! `cardbase advise`.

use cardbase::games::{Job, dispatch};

use crate::front::Front;
use crate::options;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::say;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Says what to play in any position, and why.

Usage: cardbase advise seven [--hand CARDS] [--deck COUNTS] [--json]
       cardbase advise orko --hand CARDS [OPTIONS] [--json]

seven:
  --hand CARDS     Your cards. Without it: a strategy chart for the deck
  --deck COUNTS    The counts of F and 1 to 7 left to draw
                   (default: the 40-card deck less the hand)
orko:
  --hand CARDS     The cards of the player to move
  --against CARDS  The other hand (default: the rest of the deck)
  --led CARD       The card that the opponent has led; it is in neither hand
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
  --threads N      Give a hard search N threads (default: all cores)
both:
  --json           Write JSON
  --live           Use no table (seven never does: its table is rounded)
  --tables DIR     Use the tables in DIR

Colour is used on a terminal, unless NO_COLOR is set.

Examples:
  cardbase advise seven --hand \"F 3\"
  cardbase advise orko --hand \"R1 R3 G2\" --against \"R4 G1\" --led R2",
    flags: &[
        "--hand=",
        "--deck=",
        "--against=",
        "--led=",
        "--ranks=",
        "--threads=",
        "--json",
        "--live",
        "--tables=",
    ],
    operands: Operands::One,
};

pub fn run(args: &Args) -> Result<(), Failure> {
    dispatch(options::required_game(args)?, Advise(args))
}

struct Advise<'a>(&'a Args);

impl<G: Front> Job<G, Result<(), Failure>> for Advise<'_> {
    fn run(self) -> Result<(), Failure> {
        say(G::advice(self.0)?)
    }
}
