//! The games that a table file can belong to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the games, each of which has a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Seven and a half.
    Seven,
    /// Orko.
    Orko,
    /// Whist for two.
    Whist,
    /// Siete y media.
    Siete,
    /// German whist.
    German,
}

impl Game {
    /// Every game. Later releases may add to it.
    pub const ALL: &[Game] = &[Game::Seven, Game::Orko, Game::Whist, Game::Siete, Game::German];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Game::Seven => "seven",
            Game::Orko => "orko",
            Game::Whist => "whist",
            Game::Siete => "siete",
            Game::German => "german",
        }
    }

    pub(crate) fn file_name(self) -> String {
        format!("{self}.bin")
    }

    /// The format that the generator writes. Every earlier one is read too.
    pub(crate) fn format_version(self) -> u32 {
        match self {
            Game::Seven => 1,
            Game::Orko => 2,
            Game::Whist => 3,
            Game::Siete => 6,
            Game::German => 5,
        }
    }

    /// The revision of the game's rules. A file made under other rules is refused.
    pub(crate) fn revision(self) -> u32 {
        1
    }
}

/// The game's name on the command line: `seven`, `orko`, `whist`, `siete` or `german`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
