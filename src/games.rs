//! The list of games, and what cardbase's own programs use besides the public items.
//!
//! It may change in any release.

use std::str::FromStr;

use crate::base::error::StateError;
pub use crate::base::random::fresh_seed;
pub use crate::base::text::words::{choices, named, one_of, words};
pub use crate::base::work::memory::has_room;
pub use crate::contest::*;
pub use crate::judge::heading::skip_titles;
pub use crate::judge::line_reader::{Line, LineReader, reply_in_order};
pub use crate::orko::cards::Orko;
pub use crate::orko::contest::OrkoProblem;
pub use crate::orko::contest::filter::Filter as OrkoFilter;
pub use crate::seven::contest::SevenProblem;
pub use crate::seven::contest::filter::Filter as SevenFilter;
pub use crate::seven::solver::Seven;
pub use crate::seven::study::dealer::{DealerEndings, dealer_endings};
pub use crate::siete::round::Round as SieteRound;
pub use crate::siete::solver::{Siete, verify_with_bounds};
pub use crate::solver::Solvable;
pub use crate::solver::{CaseFilter, CasesError};
use crate::table::Game;
pub use crate::table::prepare_folder;
pub use crate::tricks::cards::Variant;
pub use crate::tricks::notation::{Notation, read_play};
pub use crate::tricks::round::start_of_play;
pub use crate::tricks::solver::TrickGame;
pub use crate::whist::cards::Whist;
pub use crate::whist::endings::Endings;
pub use crate::whist::german::tune::tune as tune_german;
pub use crate::whist::mentions::{cards_in, may_be_position as may_be_whist};
pub use crate::whist::parse::{Trump, has_card as has_whist_card};

impl FromStr for Game {
    type Err = StateError;

    fn from_str(name: &str) -> Result<Self, StateError> {
        one_of(name, Self::ALL)
    }
}

/// A job that can be done for the game `G`, and gives a `T`.
pub trait Job<G, T> {
    /// Does it.
    fn run(self) -> T;
}

/// Does `job` for the game that is named. A new game does not compile until every job takes it.
pub fn dispatch<T>(
    game: Game,
    job: impl Job<Seven, T> + Job<Orko, T> + Job<Whist, T> + Job<Siete, T>,
) -> T {
    match game {
        Game::Seven => Job::<Seven, T>::run(job),
        Game::Orko => Job::<Orko, T>::run(job),
        Game::Whist => Job::<Whist, T>::run(job),
        Game::Siete => Job::<Siete, T>::run(job),
    }
}
