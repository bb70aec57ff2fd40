//! For people who play the game and study it.

pub mod advice;
mod choose;
pub mod review;
pub mod survey;
