//! For people who play the game and study it.

pub mod advice;
