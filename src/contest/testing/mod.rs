//! Tries a solution on many tests, and finds a small one that it fails.

pub mod failure;
pub mod grade;
mod mistake;
mod shrink;
pub mod trial;
pub mod verdict;
