//! German whist from the first card to the last, with its stock and its hidden hands.
//!
//! A [`Player`] is given only a [`View`]. While the stock lasts its advice is an estimate, and
//! after that it is exact.
//!
//! ```
//! use cardbase::Random;
//! use cardbase::whist::german::{Player, Round, Score, View};
//! use cardbase::whist::{Side, Solver};
//!
//! let solver = Solver::embedded();
//! let player = Player::new(&solver).with_samples(20)?;
//! let mut round = Round::deal(&mut Random::new(1));
//! while let Some(side) = round.turn() {
//!     let card = player.advise(round.view(side))?.best;
//!     assert!(round.legal_cards().contains(card));
//!     round.play(card)?;
//! }
//! let view = round.view(Side::Hand);
//! assert_eq!(view.taken(Side::Hand, Score::Last) + view.taken(Side::Against, Score::Last), 13);
//! assert_eq!(view.to_string().parse::<View>()?, *view);
//! # Ok::<(), cardbase::StateError>(())
//! ```

mod advice;
mod dealer;
mod entry;
mod features;
mod games;
mod imagine;
mod novice;
mod player;
mod policy;
mod puzzle;
mod reason;
mod record;
mod review;
mod round;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod tune;
mod view;
mod weights;

pub use crate::tricks::Habit;
pub use advice::{Advice, Move, Reason};
pub use entry::Role;
pub use novice::Novice;
pub use player::Player;
pub(crate) use record::{Record, may_be_record};
pub use review::Play;
pub use round::Round;
pub use state::Score;
pub use view::View;
pub use weights::{Coverage, German, Weights, generate};
