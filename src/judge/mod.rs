//! Streams a judge's input through a game's format, and its answers out.

mod error;
mod format;
pub mod heading;
pub mod line_reader;
mod pending;
mod pieces;
mod run;

pub use error::JudgeError;
pub use format::{CleanLines, Format, LONGEST_SHARED_LINE, LOOKAHEAD};
pub use run::{Input, Stats, run};
