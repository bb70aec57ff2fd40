//! The commands for people who play and study the games.

pub mod advise;
pub mod play;
pub mod review;
pub mod stats;
