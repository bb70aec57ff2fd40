//! Orko (Canadian Computing Competition 2004): trick-taking for two, with open hands.
//!
//! ```
//! use cardbase::orko::{Position, Solver};
//!
//! let deal: Position = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5".parse()?;
//! assert_eq!(Solver::embedded().answer(&deal), 3);
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod advice;
mod canonical;
mod cards;
mod cases;
mod clean;
mod coverage;
mod engine;
mod generate;
mod judge;
mod live;
pub(crate) mod rules;
mod solver;
mod state;
mod table;
mod verify;

pub use advice::{Advice, Move, Side, Trick};
pub use cards::{Card, Colour, Hand, Ranks};
pub use cases::write_random_cases;
pub use coverage::Coverage;
pub use generate::generate;
pub use solver::Solver;
pub use state::Position;
