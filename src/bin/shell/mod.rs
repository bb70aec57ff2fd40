//! What the two programs share: arguments, messages, progress and the exit status.

pub mod args;
pub mod failure;
pub mod house_rules;
pub mod name;
pub mod output;
pub mod progress;
#[path = "../../base/quote.rs"]
pub mod quote;
pub mod spelling;
pub mod syntax;
