//! The words of commands: flags as data, the help that is printed from them, and their values.

mod args;
pub mod flag;
mod spelling;
mod syntax;
mod values;

pub use self::args::{Args, unexpected};
pub use self::flag::Flag;
pub use self::spelling::suggestion;
pub use self::syntax::{Operands, Part, Syntax};
