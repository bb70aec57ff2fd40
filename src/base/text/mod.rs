//! Text as people save it: lines, words, and the remarks around them.

mod lines;
mod remarks;
mod words;

pub use super::quote::{printable, quote};
pub use lines::*;
pub use remarks::*;
pub use words::*;
