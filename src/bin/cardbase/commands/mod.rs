//! The commands: the requests, and those that need files or processes.

mod ask;
mod contest;
mod verify;

pub use self::ask::ask;
use self::contest::{cases, package, submission, test, validate};
use crate::terminal::Command;

/// Those that are no request.
pub const ALL: [&Command; 6] = [
    &cases::SYNTAX,
    &test::SYNTAX,
    &submission::SYNTAX,
    &validate::SYNTAX,
    &package::SYNTAX,
    &verify::SYNTAX,
];
