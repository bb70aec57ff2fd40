//! Text as people save it: lines, words, and quoting. Nothing here knows a game's rules.

pub mod lines;
pub mod quote;
pub mod remarks;
pub mod words;
