//! Each game's side of the command line: it reads the flags, asks the library, and picks a screen.

pub mod german;
mod interface;
pub mod orko;
pub mod seven;
pub mod siete;
pub mod tricks;
pub mod whist;

pub use self::interface::{Case, CasesCli, ContestCli, VerifyCli};
