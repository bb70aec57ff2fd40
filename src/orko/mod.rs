//! Orko (Canadian Computing Competition 2004): trick-taking for two, with open hands.
//!
//! ```
//! use cardbase::orko::{Position, Solver};
//!
//! let deal: Position = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5".parse()?;
//! assert_eq!(Solver::embedded().answer(&deal), 3);
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod canonical;
mod cards;
mod contest;
mod engine;
mod generate;
mod judge;
mod live;
pub(crate) mod rules;
mod solver;
mod state;
mod study;
mod table;
mod verify;

pub use cards::{Card, Colour, Hand, Ranks};
pub use contest::cases::write_random_cases;
pub use generate::generate;
pub use solver::Solver;
pub use state::Position;
pub use study::advice::{Advice, Move, Side, Trick};
pub use table::coverage::Coverage;
