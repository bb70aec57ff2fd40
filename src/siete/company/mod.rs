//! A whole company of players: the bank plays one hand against all the players who are still in.

mod evening;
mod lineup;
mod rule;
mod worlds;

pub use evening::{Action, Due, Ended, Seat};
pub(crate) use evening::{Evening, Tap};
pub(crate) use lineup::{Lineup, MOST_PLAYERS, Model};
pub use lineup::{Opponent, SeatAdvice, Sure};
pub use rule::CompanyRule;
