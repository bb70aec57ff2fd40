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
mod hand;
mod judge;
mod live;
mod ranks;
mod round;
pub(crate) mod rules;
mod serial;
mod solver;
mod state;
mod study;
mod table;
mod typed;
mod verify;

pub use cards::{Card, Colour};
pub use contest::cases::{all_deals, random_deals, write_random_cases};
pub use generate::generate;
pub use hand::{Cards, Hand};
pub use ranks::Ranks;
pub use round::{Round, Side, Trick};
pub use solver::Solver;
pub use state::Position;
pub use study::advice::{Advice, Move};
pub use study::review::{Play, Review};
pub use study::survey::Survey;
pub use table::coverage::Coverage;
