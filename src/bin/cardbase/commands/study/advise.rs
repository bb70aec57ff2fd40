//! `cardbase advise`.

use cardbase::Solver;

use crate::dialogue::batch;
use crate::games::GameCli;
use crate::shell::args::{Args, unexpected};
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Says what to play in any position, and why.

Usage: cardbase advise seven [--hand CARDS | --chart] [OPTIONS]
       cardbase advise orko --hand CARDS [OPTIONS]
       cardbase advise whist --trump T --hand CARDS --against CARDS [OPTIONS]
       cardbase advise seven|orko|whist --batch [FILE] [OPTIONS]

seven:
  --hand CARDS     Your cards: 3 F, or as printed, A K or as rey. Without it:
                   the move for each first card
  --deck COUNTS    The counts of F (the faces) and 1 to 7 left to draw
                   (default: the 40-card deck less the hand)
  --chart          The whole strategy for the deck: the move for each total
  --batch          Read HAND [/ DECK] on each line, and answer in JSON
orko:
  --hand CARDS     The cards of the player to move: R1 3G, or R 1 3 Y - G 2
  --against CARDS  The other hand, which needs no --ranks (default: the rest
                   of the deck)
  --ranks N        Each colour has the values 1 to N, at most 13 (default: 5)
  --batch          Read HAND [/ AGAINST [/ LED]] on each line; answer in JSON
whist:
  --trump T        The trump suit: S, H, D or C, or NT for none
  --hand CARDS     The cards of the player to move: AS KS 10h, or AK.T..
  --against CARDS  The other hand
  --batch          Read TRUMP / HAND / AGAINST [/ LED] on each line, and answer
                   in JSON
orko, whist:
  --led CARD       The card that the opponent has led; it is in neither hand
  --time-limit SECONDS
                   Give up on a position after this long, and give its bounds
seven, orko, whist:
  --json           Write JSON
  --threads N      Give a batch or a hard search N threads (default: all cores)
  --live           Use no table
  --tables DIR     Use the tables in DIR

Colour is used on a terminal, unless NO_COLOR is set.

Examples:
  cardbase advise seven --hand F 3
  cardbase advise orko --hand R1 R3 G2 --against R4 G1 --led R2
  cardbase advise whist --trump S --hand AH KH --against 2H 2S",
    operands: Operands::GameAndFile,
};

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    if args.has("--batch") {
        args.forbid(&["--hand", "--deck", "--chart", "--against", "--led", "--trump"], "--batch")?;
        return batch::answer(args, &G::batch(args, solver)?);
    }
    args.rest().first().map_or_else(|| say(G::advice(args, solver)?), |word| Err(unexpected(word)))
}
