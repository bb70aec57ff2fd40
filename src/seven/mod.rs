//! Seven and a half (Jutge problem P97400): draw or stand against a dealer.
//!
//! ```
//! use cardbase::seven::{Case, Solver};
//!
//! let case: Case = "7 12 4 4 4 4 4 4 3".parse()?;
//! let answer = Solver::embedded().answer(&case);
//! assert_eq!((answer.hit.get(), answer.stand.get()), (31, 83));
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod answer;
mod cards;
mod contest;
mod generate;
mod judge;
mod live;
mod points;
pub(crate) mod rules;
mod solver;
mod state;
mod study;
mod table;
mod verify;

pub use answer::{Answer, Percent};
pub use cards::{Card, Hand};
pub use contest::cases::write_random_cases;
pub use generate::generate;
pub use solver::Solver;
pub use state::{Case, Deck};
pub use study::advice::{Advice, Chart, Choice, Move, NextCard, advise, chart};
pub use table::coverage::Coverage;
