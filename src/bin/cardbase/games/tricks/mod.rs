//! The side of the command line that Orko and whist share.

mod interface;
mod session;
mod study;

pub use self::interface::{ReadLine, TrickCli, searching};
pub use self::session::play;
pub use self::study::{advise, review};
