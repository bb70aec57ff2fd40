//! The commands for contestants and problem setters.

pub mod cases;
pub mod package;
mod report;
pub mod submission;
pub mod test;
pub mod validate;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::shell::failure::Failure;
use crate::shell::output::shown;

fn not_saved((path, error): (PathBuf, io::Error)) -> Failure {
    Failure::Fault(match error.kind() {
        ErrorKind::AlreadyExists => {
            format!("{}: exists and differs, so nothing was written", shown(path))
        }
        _ => format!("{}: cannot write: {error}", shown(path)),
    })
}
