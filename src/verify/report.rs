//! What a verification is asked for, and what it finds.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub const MOST_EXAMPLES: usize = 10;

/// Which states to take: all that a table covers, or random ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Every one.
    All,
    /// Random ones, which may repeat.
    Random {
        /// How many.
        count: u64,
        /// The same seed gives the same states on every machine.
        seed: u64,
    },
}

impl Selection {
    /// The seed of whatever else a verification draws.
    pub(crate) fn seed(self) -> u64 {
        match self {
            Self::All => 0,
            Self::Random { seed, .. } => seed,
        }
    }
}

/// The result of comparing a table with live search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The number of entries compared.
    pub checked: u64,
    /// The number of disagreements.
    pub wrong: u64,
    /// The first ten of them, in the table's order.
    pub examples: Vec<Mismatch>,
}

impl Report {
    /// Adds what a check besides that of the entries has found.
    pub(crate) fn add(&mut self, mismatches: impl IntoIterator<Item = Mismatch>) {
        for mismatch in mismatches {
            self.wrong += 1;
            self.examples.extend((self.examples.len() < MOST_EXAMPLES).then_some(mismatch));
        }
    }
}

/// A state on which the table, live search and plain minimax do not all agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The state, as a line for `cardbase seven` or as options for `cardbase advise orko`.
    pub case: String,
    /// The table's answer, or `None` if its bytes make no answer.
    pub table: Option<String>,
    /// The answer of live search.
    pub live: String,
    /// The answer of plain minimax, if it was asked.
    pub minimax: Option<String>,
}

impl Mismatch {
    pub(crate) fn new(case: impl Display, table: Option<impl Display>, live: impl Display) -> Self {
        let table = table.map(|answer| answer.to_string());
        Self { case: case.to_string(), table, live: live.to_string(), minimax: None }
    }
}
