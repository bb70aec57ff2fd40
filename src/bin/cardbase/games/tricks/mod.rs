//! The side of the command line that Orko and whist share.

mod interface;
mod session;
mod study;

pub use self::interface::{TrickCli, searching};
pub use self::session::TrickSession;
pub use self::study::{Batch, advice, review};
