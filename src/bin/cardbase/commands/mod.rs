//! A module for each command.

pub mod answer;
pub mod contest;
pub mod info;
pub mod study;
pub mod verify;
