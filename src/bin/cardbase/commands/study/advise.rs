//! `cardbase advise`.

use cardbase::Solver;

use crate::dialogue::batch;
use crate::games::GameCli;
use crate::shell::args::{Args, Operands, Syntax, unexpected};
use crate::shell::failure::Failure;
use crate::shell::output::say;

pub const SYNTAX: Syntax = Syntax {
    help: "\
Says what to play in any position, and why.

Usage: cardbase advise seven [--hand CARDS | --chart] [OPTIONS]
       cardbase advise orko --hand CARDS [OPTIONS]
       cardbase advise seven|orko --batch [FILE] [OPTIONS]

seven:
  --hand CARDS     Your cards. Without it: the move for each first card
  --deck COUNTS    The counts of F and 1 to 7 left to draw
                   (default: the 40-card deck less the hand)
  --chart          The whole strategy for the deck: the move for each total
orko:
  --hand CARDS     The cards of the player to move: R1 3G, or R 1 3 Y - G 2
  --against CARDS  The other hand (default: the rest of the deck)
  --led CARD       The card that the opponent has led; it is in neither hand
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
both:
  --batch          Read a position on each line, as HAND [/ DECK] or as
                   HAND [/ AGAINST [/ LED]], and write a line of JSON for each
  --json           Write JSON
  --threads N      Give a batch or a hard search N threads (default: all cores)
  --live           Use no table (seven never does: its table is rounded)
  --tables DIR     Use the tables in DIR

Colour is used on a terminal, unless NO_COLOR is set.

Examples:
  cardbase advise seven --hand F 3
  cardbase advise orko --hand R1 R3 G2 --against R4 G1 --led R2",
    operands: Operands::GameAndFile,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    if args.has("--batch") {
        args.forbid(&["--hand", "--deck", "--chart", "--against", "--led"], "--batch")?;
        return batch::answer(args, &G::batch(args, solver)?);
    }
    args.rest().first().map_or_else(|| say(G::advice(args, solver)?), |word| Err(unexpected(word)))
}
