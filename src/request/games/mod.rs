//! Each game's side of the commands: it reads the flags, asks the solver, and makes the reply.

pub mod german;
pub mod orko;
pub mod seven;
pub mod siete;
pub mod tricks;
pub mod whist;

use super::context::{Request, Streams};
use super::failure::{Failure, Result};
use super::grammar::flag::SEED;
use super::play::{Deal, Wanted};
use super::reply::Reply;
use crate::base::fresh_seed;
use crate::orko::Orko;
use crate::siete::Siete;
use crate::solver::Solvable;
use crate::table::Game;
use crate::whist::Whist;
use crate::whist::german::German;

/// Deals the game that the flags of `play` ask for. With no seed here or there it is a fresh one.
///
/// # Errors
///
/// The flags are wrong, or the search for a puzzle fails.
pub fn deal(request: Request, seed: Option<u64>) -> Result<Deal> {
    let seed = match seed {
        None if request.args.has(SEED) => request.seed()?,
        seed => seed.unwrap_or_else(fresh_seed),
    };
    let game = request.args.game(Game::ALL)?;
    Ok(match game.ok_or_else(|| Failure::Usage("name a game".into()))? {
        Game::Seven => Deal::new(seed, seven::deal(request, seed)?),
        Game::Orko => Deal::new(seed, tricks::deal::<Orko>(sound::<Orko>(request)?, seed)?),
        Game::Whist => Deal::new(seed, tricks::deal::<Whist>(sound::<Whist>(request)?, seed)?),
        Game::Siete => Deal::new(seed, siete::deal(sound::<Siete>(request)?.args, seed)?),
        Game::German => {
            Deal::new(seed, german::deal(sound::<German>(sound::<Whist>(request)?)?.args, seed)?)
        }
    })
}

/// Refuses a damaged table before a game starts. One that is still to be handed over can wait.
fn sound<G: Solvable>(request: Request) -> Result<Request> {
    request.solvers.get::<G>()?;
    Ok(request)
}

pub fn play(request: Request, _: Streams) -> Result<Reply> {
    let (moves, wanted) = (request.args.moves(), Wanted::of(request.args));
    Ok(Reply::Game(deal(request, None)?.play(request, &moves, wanted)?.into()))
}
