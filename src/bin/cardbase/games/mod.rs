//! Each game's side of the command line: its flags and its wording.

mod interface;
mod orko;
mod seven;

use cardbase::Game;
use cardbase::games::{Job, dispatch, game_names};

pub use self::interface::{Case, ContestCli, GameCli};
use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;

/// A game's own command, and its own flags in the others.
struct Flags;

impl<G: GameCli> Job<G, (Syntax, &'static [&'static str])> for Flags {
    fn run(self) -> (Syntax, &'static [&'static str]) {
        (G::ANSWER, G::OWN_FLAGS)
    }
}

pub fn answer_syntax(game: Game) -> Syntax {
    dispatch(game, Flags).0
}

/// The game that the operand must name. The flags of other games are refused.
pub fn required(args: &Args) -> Result<Game, Failure> {
    let unnamed = || Failure::Usage(format!("name a game: {}", game_names()));
    let game = args.game()?.ok_or_else(unnamed)?;
    for &other in Game::ALL.iter().filter(|&&other| other != game) {
        args.forbid(dispatch(other, Flags).1, &game.to_string())?;
    }
    Ok(game)
}
