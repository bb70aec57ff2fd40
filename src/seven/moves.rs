//! The two sides, and the moves that the player has.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::text::one_of;
use crate::base::{Result, StateError, as_name};
use crate::points::names::{HIT, STAND, is_one_of};

/// What the player can do. Written `hit` or `stand`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Draw a card.
    Hit,
    /// Let the dealer play.
    Stand,
}

as_name!(Move, Side);

impl FromStr for Move {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        match word {
            _ if is_one_of(word, HIT) => Ok(Self::Hit),
            _ if is_one_of(word, STAND) => Ok(Self::Stand),
            _ => Err(StateError::unexpected(word, "hit or stand")),
        }
    }
}

/// One of the two at the table. Written `player` or `dealer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// He draws first, for as long as he likes.
    Player,
    /// He draws until he is ahead.
    Dealer,
}

impl FromStr for Side {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        one_of(word, &[Self::Player, Self::Dealer])
    }
}
