//! What every other layer builds on. Nothing here knows a game or a table.

mod control;
pub mod cpu;
mod draft;
mod error;
mod quote;
mod random;
mod serial;
pub mod text;
mod work;

pub use control::{Control, Stopped};
pub use draft::Draft;
pub(crate) use error::{Cause, Result, refuse};
pub use error::{StateError, StateErrorKind};
pub use random::{Random, fresh_seed};
pub(crate) use serial::{as_name, as_text, chance, checked, displayed};
pub use work::{Allocator, Meter, Work, affordable_threads, has_room, lock};

/// Keeps other crates from implementing the traits that public types are bound by.
pub trait Sealed {}
