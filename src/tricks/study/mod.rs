//! For people who play the game and study it.

pub mod advice;
mod choose;
mod habits;
mod lines;
pub mod reason;
pub mod review;
mod settled;
pub mod survey;
