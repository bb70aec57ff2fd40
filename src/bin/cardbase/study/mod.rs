//! The commands for people who play and study the games.

pub mod advise;
