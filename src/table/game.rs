//! The games that a table file can belong to.

use std::fmt;

/// One of the games that cardbase solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Seven and a half.
    Seven,
    /// Orko.
    Orko,
}

impl Game {
    /// Every game. Later releases may add to it.
    pub const ALL: &[Game] = &[Game::Seven, Game::Orko];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Game::Seven => "seven",
            Game::Orko => "orko",
        }
    }

    pub(crate) fn file_name(self) -> String {
        format!("{self}.bin")
    }

    /// Raise this when a change to the game's rules or index gives old bytes a new meaning.
    pub(crate) fn revision(self) -> u32 {
        match self {
            Game::Seven | Game::Orko => 1,
        }
    }
}

/// The game's name on the command line: `seven` or `orko`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
