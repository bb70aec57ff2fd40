//! Whist for two: trick-taking with open hands, the 52-card deck and a trump suit. It is the last
//! 13 tricks of German whist, and [`german`] has the whole of that game.
//!
//! ```
//! use cardbase::whist::{Position, Solver};
//!
//! let ending: Position = "S / AH KH / 2H 2S".parse()?;
//! assert_eq!(Solver::embedded().probe(&ending), Some(1));
//! # Ok::<(), cardbase::StateError>(())
//! ```
//!
//! A program needs no text. This builds the same ending, and plays a card of it:
//!
//! ```
//! use cardbase::whist::{Card, Hand, Position, Rank, Round, Solver, Suit};
//!
//! let hand = Hand::new([Rank::Ace, Rank::King].map(|rank| Card::new(Suit::Hearts, rank)))?;
//! let against = Hand::new([Suit::Hearts, Suit::Spades].map(|suit| Card::new(suit, Rank::Two)))?;
//! let mut round = Round::new(Position::new(Some(Suit::Spades), hand, against, None)?);
//! round.play(Card::new(Suit::Hearts, Rank::Ace))?;
//! assert_eq!(round.legal_cards(), against.of_suit(Suit::Hearts));
//! assert_eq!(Solver::embedded().answer(&round.position()), 1);
//! # Ok::<(), cardbase::StateError>(())
//! ```

pub(crate) mod cards;
mod clean;
pub(crate) mod endings;
pub mod german;
mod hands;
mod lines;
pub(crate) mod mentions;
pub(crate) mod parse;
mod signs;
mod solver;

pub use cards::{Card, Hand, Position, Rank, Suit, Whist};
pub use endings::Endings;
pub use parse::Trump;
pub use solver::Solver;

use crate::base::Work;
use crate::table::TableFile;
use crate::tricks;
pub use crate::tricks::{Side, Survey};

/// The cards of a [`Hand`], by suit and then by rising rank.
pub type Cards = tricks::Cards<Whist>;
/// A position and the cards played from it. Written `S / AH KH / 2H 2S | AH 2H`.
pub type Round = tricks::Round<Whist>;
/// One trick of a line or a round.
pub type Trick = tricks::Trick<Whist>;
/// What to play in a position, and why.
pub type Advice = tricks::Advice<Whist>;
/// A legal card and what it is worth.
pub type Move = tricks::Move<Whist>;
/// What each card of a round was worth.
pub type Review = tricks::Review<Whist>;
/// A card that was played, beside those that should have been.
pub type Play = tricks::Play<Whist>;
/// The endings that have a trump suit: by default to 13 tricks.
pub type Coverage = tricks::Coverage<Whist>;

/// Solves every position that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    tricks::generate::generate(coverage, work)
}
