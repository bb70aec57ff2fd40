//! Replies to line after line from a person or a program. Nothing here knows a game.

pub mod batch;
mod keyboard;
mod play;
pub mod save;
pub mod session;

pub use self::play::play;
