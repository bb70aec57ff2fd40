//! Text as people save it: lines, words, and the remarks around them.

pub mod lines;
pub mod remarks;
pub mod words;
