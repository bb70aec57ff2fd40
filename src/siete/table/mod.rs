//! A whole table: the bank plays one hand against all the players who are still in.

mod follow;
mod line;
mod rule;
mod worlds;

pub use follow::{Action, Due, Ended, Seat};
pub(crate) use follow::{Evening, Tap};
pub(crate) use line::{MOST_PLAYERS, Model, Table};
pub use line::{Opponent, Sure, TableAdvice};
pub use rule::TableRule;
