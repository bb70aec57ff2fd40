//! What the two programs share: messages, progress and the exit status.

pub mod output;
pub mod progress;
