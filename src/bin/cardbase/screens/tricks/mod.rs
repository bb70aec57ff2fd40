//! The screens of Orko and whist.

pub mod advice;
pub mod cards;
mod labels;
pub mod play;
pub mod review;
pub mod stats;

pub use self::labels::Labels;
