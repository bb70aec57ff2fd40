//! For people who play the game and study it.

pub mod advice;
pub mod dealer;
pub mod review;
pub mod strategy;
