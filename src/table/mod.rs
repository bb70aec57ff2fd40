//! Table files: their envelope, saving and loading. Nothing here knows a game's rules.

mod checksum;
mod error;
mod fault;
mod file;
mod format;
mod game;
mod set;

pub use error::{TableError, TooBig};
pub use fault::TableFault;
pub use file::TableFile;
pub use game::Game;
pub use set::{Stored, TableInfo, Tables};
