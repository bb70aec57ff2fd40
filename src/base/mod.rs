//! What every other layer builds on. Nothing here knows a game or a table.

pub mod array;
pub mod control;
pub mod cpu;
pub mod draft;
pub mod error;
pub mod quote;
pub mod random;
pub mod sealed;
pub mod serial;
pub mod text;
pub mod work;
