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
mod cases;
mod contest;
mod generate;
mod judge;
mod live;
mod moves;
mod round;
mod solver;
mod state;
mod study;
mod table;
mod verify;

pub use answer::{Answer, Percent};
pub use cards::{Card, Hand};
pub use cases::{all_cases, random_cases, write_random_cases};
pub use contest::SevenProblem;
pub use contest::filter::Filter;
pub use generate::coverage::Coverage;
pub use generate::generate;
pub use moves::{Move, Side};
pub use round::Round;
pub use solver::{Seven, Solver};
pub use state::{Case, Deck, read_position};
pub use study::advice::{Advice, Chart, Choice, NextCard, advise, chart};
pub use study::dealer::{DealerEndings, dealer_endings};
pub use study::review::{Play, Review, review};
pub use study::strategy::{Rule, Strategy, strategy};
