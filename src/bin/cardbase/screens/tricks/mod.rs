//! The screens of Orko and whist.

pub mod advice;
mod cards;
mod labels;
pub mod review;
pub mod stats;

pub use self::cards::{hands, is_won_by_trump, painted};
pub use self::labels::Labels;
