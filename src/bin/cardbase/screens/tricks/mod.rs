//! The screens of Orko and whist, and the table that German whist shares with them.

pub mod advice;
pub mod cards;
pub mod labels;
pub mod review;
pub mod stats;
pub mod table;
