//! Siete y media as families play it: a player with a hidden card, against a bank that chooses. A
//! [request](crate::request()) also advises the bank against several players.
//!
//! The best play mixes its moves at random, so advice gives each move a share.
//!
//! ```
//! use cardbase::siete::{Move, Rules, Solver};
//!
//! let solver = Solver::embedded();
//! assert_eq!(solver.advise(Rules::SPANISH, &"4".parse()?)?.best, Move::Stand);
//! assert_eq!(solver.advise(Rules::SPANISH, &"F x 2 / 2".parse()?)?.best, Move::Hit);
//!
//! // No table has these rules, so they are solved now, and kept.
//! let bounds = solver.bounds(Rules::SPANISH.with_swap(false))?;
//! assert!(bounds.high < -0.15 && bounds.high - bounds.low < 1e-6);
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod advice;
mod card;
mod cards;
mod chart;
pub(crate) mod company;
mod generate;
mod moves;
mod plain;
mod position;
mod replies;
mod round;
mod rules;
mod showdown;
mod solver;
mod strategy;
mod verify;

pub use advice::{Advice, Belief, Choice};
pub use card::Card;
pub use chart::{BankRule, Chart, FirstCard, LastCard, Loss, Summary};
pub use company::{Action, CompanyRule, Due, Ended, Opponent, Seat, SeatAdvice, Sure};
pub use moves::Move;
pub use position::Position;
pub use round::{Round, Side};
pub use rules::{Double, Rules};
pub use solver::{Coverage, Siete, Solver, generate};
pub use strategy::Bounds;
