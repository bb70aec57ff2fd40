//! `cardbase play`.

use cardbase::StateError;
use cardbase::games::fresh_seed;

use super::Command;
use super::keyboard::Keyboard;
use crate::options;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::Failure;
use crate::shell::say;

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
    flags: &[
        "--seed=",
        "--hand=…",
        "--deck=…",
        "--against=…",
        "--second",
        "--ranks=",
        "--time-limit=",
        "--threads=",
        "--live",
        "--tables=",
    ],
    operands: Operands::One,
};

pub fn run(args: &Args) -> Result<(), Failure> {
    Command::Play.run(args)
}

/// A person's game against the program. A clone of it is a point to go back to.
pub trait Sitting: Clone {
    /// What he can type as a move.
    const MOVES: &str;

    /// Makes the program's moves up to his turn, and tells of them.
    fn advance(&mut self) -> Result<(), Failure>;

    /// What he sees on his turn, or `None` once the game is over.
    fn view(&self) -> Option<String>;

    /// Makes the move that he has typed, and gives what there is to tell of it.
    fn make(&mut self, typed: &str) -> Result<Option<String>, StateError>;

    fn hint(&self) -> Result<String, Failure>;

    fn review(&self) -> Result<String, Failure>;

    /// The words after `cardbase play` that deal this game again.
    fn replay(&self) -> String;
}

/// A new game each time, unless `--seed` names one.
pub fn seed(args: &Args) -> Result<u64, Failure> {
    if args.has("--seed") { options::seed(args) } else { Ok(fresh_seed()) }
}

/// Plays to the end of the game or of the input. Even after a failure it says how to replay.
pub fn converse(mut sitting: impl Sitting) -> Result<(), Failure> {
    let ending =
        take_turns(&mut sitting).and_then(|()| say(format_args!("\n{}", sitting.review()?)));
    let told = say(format_args!("\nTo play this game again:\ncardbase play {}", sitting.replay()));
    ending.and(told)
}

fn take_turns<S: Sitting>(sitting: &mut S) -> Result<(), Failure> {
    let (mut keyboard, mut earlier) = (Keyboard::new(), Vec::new());
    sitting.advance()?;
    while let Some(view) = sitting.view() {
        say(view)?;
        let before = sitting.clone();
        match take_turn(sitting, &mut keyboard, !earlier.is_empty())? {
            Turn::Moved => earlier.push(before),
            Turn::Undo => *sitting = earlier.pop().unwrap_or(before),
            Turn::Quit => break,
        }
        sitting.advance()?;
    }
    Ok(())
}

enum Turn {
    Moved,
    Undo,
    Quit,
}

/// Asks until something is typed that changes the game.
fn take_turn<S: Sitting>(
    sitting: &mut S,
    keyboard: &mut Keyboard,
    can_undo: bool,
) -> Result<Turn, Failure> {
    while let Some(typed) = keyboard.ask(&format!("Type {}, or hint, undo or quit.", S::MOVES))? {
        match typed.as_deref().unwrap_or_default().to_lowercase().as_str() {
            "quit" | "exit" | "q" => break,
            "undo" if can_undo => return say("Your last move is taken back.").map(|()| Turn::Undo),
            "undo" => say("There is no move to take back.")?,
            "hint" => say(sitting.hint()?)?,
            _ => match typed.and_then(|text| sitting.make(&text)) {
                Ok(news) => return news.map_or(Ok(()), say).map(|()| Turn::Moved),
                Err(why) => say(format_args!("That is no move: {why}."))?,
            },
        }
    }
    Ok(Turn::Quit)
}
