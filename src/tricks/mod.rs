//! What every trick game for two open hands has: cards, positions, rounds, advice and reviews.
//!
//! The types take the game as a parameter, and their methods are documented here. Use them under
//! the names that a game gives them, such as [`orko::Hand`](crate::orko::Hand) and
//! [`whist::Hand`](crate::whist::Hand).

pub(crate) mod canonical;
pub(crate) mod cards;
pub(crate) mod engine;
pub(crate) mod generate;
pub(crate) mod hand;
pub(crate) mod limits;
pub(crate) mod live;
pub(crate) mod many;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod round;
pub(crate) mod solver;
pub(crate) mod study;
pub(crate) mod table;
pub(crate) mod verify;

pub use cards::{Card, Variant};
pub use hand::{Cards, Hand};
pub use notation::Notation;
pub use position::Position;
pub use round::{Round, Side, Trick};
pub use solver::TrickGame;
pub use study::advice::{Advice, Move};
pub use study::reason::{Habit, Reason};
pub use study::review::{Play, Review};
pub use study::survey::Survey;
pub use table::coverage::Coverage;
