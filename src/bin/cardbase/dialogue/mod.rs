//! `play` as a dialogue, with a person or through a pipe.

mod keyboard;
mod play;
mod save;

pub use self::play::play;
pub use self::save::SYNTAX;
