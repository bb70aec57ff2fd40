//! Text as people save it: lines, words, and the remarks around them.

mod lines;
mod quote;
mod remarks;
mod words;

pub use lines::*;
pub use quote::*;
pub use remarks::*;
pub use words::*;
