//! Orko (Canadian Computing Competition 2004): trick-taking for two, with open hands.
//!
//! ```
//! use cardbase::orko::{Position, Solver};
//!
//! let deal: Position = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5".parse()?;
//! assert_eq!(Solver::embedded().answer(&deal), 3);
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod cards;
mod cases;
mod contest;
mod judge;
mod parse;
mod position;
mod ranks;
mod solver;
mod survey;
mod verify;

pub use cards::{Card, Colour, Hand, Orko};
pub use cases::{all_deals, random_deals, write_random_cases};
pub use contest::OrkoProblem;
pub use contest::filter::Filter;
pub use position::Position;
pub use ranks::Ranks;
pub use solver::Solver;

use crate::base::Work;
use crate::table::TableFile;
use crate::tricks;
pub use crate::tricks::{Side, Survey};

/// The cards of a [`Hand`], by colour and then by rising value.
pub type Cards = tricks::Cards<Orko>;
/// A position and the cards played from it. Written `R1 R3 / R2 G1 | R3 R2`.
pub type Round = tricks::Round<Orko>;
/// One trick of a line or a round.
pub type Trick = tricks::Trick<Orko>;
/// What to play in a position, and why.
pub type Advice = tricks::Advice<Orko>;
/// A legal card and what it is worth.
pub type Move = tricks::Move<Orko>;
/// What each card of a round was worth.
pub type Review = tricks::Review<Orko>;
/// A card that was played, beside those that should have been.
pub type Play = tricks::Play<Orko>;
/// The whole 20-card game, and the endgames of decks up to 52 cards: by default to 12 tricks.
pub type Coverage = tricks::Coverage<Orko>;

/// Solves every position that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    tricks::generate::generate(coverage, work)
}
