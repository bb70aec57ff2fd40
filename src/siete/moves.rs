//! The moves of both sides.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::text::one_of;
use crate::base::{StateError, as_name};
use crate::points::names::{HIT, STAND, is_one_of};

/// What a side can do. It is written in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Stop.
    Stand,
    /// Take a card face up.
    Hit,
    /// Show the hidden card, and take the next face down.
    Swap,
    /// Make the least bet.
    Min,
    /// Make the largest bet.
    Max,
}

as_name!(Move);

/// Also from a first letter (`w` for a swap), and as players say it: `carta`, `sto`, `me planto`.
impl FromStr for Move {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let all = [Self::Stand, Self::Hit, Self::Swap, Self::Min, Self::Max];
        let mut names = [STAND, HIT, "swap w cambio", "min", "max"].into_iter().zip(all);
        names
            .find(|(names, _)| is_one_of(text, names))
            .map_or_else(|| one_of(text, &all), |it| Ok(it.1))
    }
}
