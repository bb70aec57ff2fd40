//! Each game's side of the command line: its flags and its wording.

mod interface;
mod orko;
mod seven;
mod tricks;
mod whist;

use cardbase::Game;
use cardbase::games::{Job, choices, dispatch};

pub use self::interface::{Case, ContestCli, GameCli};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::Syntax;

/// The command that has the game's name.
pub fn answer_syntax(game: Game) -> Syntax {
    struct Answer;
    impl<G: GameCli> Job<G, Syntax> for Answer {
        fn run(self) -> Syntax {
            G::ANSWER
        }
    }
    dispatch(game, Answer)
}

/// The game that the operand must name.
pub fn required(syntax: &Syntax, args: &Args) -> Result<Game, Failure> {
    let games = Vec::from_iter(Game::ALL.iter().filter(|&&game| syntax.knows(game)));
    args.game()?.ok_or_else(|| Failure::Usage(format!("name a game: {}", choices(&games))))
}
