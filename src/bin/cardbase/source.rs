//! The file that a command reads, or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::{fmt, io};

use cardbase::JudgeError;

use crate::shell::failure::{Failure, hint, out_of_time};
use crate::shell::output::{shown, tell};
use crate::shell::quote::quote;

/// Displayed as its name.
#[derive(Clone, Copy)]
pub struct Source<'a>(Option<&'a OsStr>);

impl<'a> Source<'a> {
    pub const STANDARD_INPUT: Self = Self(None);

    pub fn new(operand: Option<&'a (impl AsRef<OsStr> + ?Sized)>) -> Self {
        Self(operand.map(AsRef::as_ref).filter(|&path| path != "-"))
    }

    pub fn is_standard_input(self) -> bool {
        self.0.is_none()
    }

    /// Standard input comes as a file too, so that one on a disk can be read by all cores.
    pub fn open(self) -> io::Result<File> {
        #[cfg(not(windows))]
        let copy = || std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
        #[cfg(windows)]
        let copy = || std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
        self.0.map_or_else(|| copy().map(File::from), File::open)
    }

    pub fn failure(self, error: JudgeError) -> Failure {
        match error {
            JudgeError::Write(error) => Failure::Output(error),
            JudgeError::Read(error) => self.unreadable(&error),
            JudgeError::Line { ref cause, .. } => {
                Failure::Fault(format!("{self}: {error}{}", hint(cause)))
            }
            JudgeError::Stopped { number, cause, .. } => {
                Failure::Fault(format!("{self}: line {number}: {}", out_of_time(cause)))
            }
            _ => Failure::Fault(format!("{self}: {error}")),
        }
    }

    pub fn unreadable(self, error: &io::Error) -> Failure {
        Failure::Fault(self.why_unreadable(error))
    }

    pub fn why_unreadable(self, error: &io::Error) -> String {
        format!("{self}: cannot read: {error}; name a file of cases")
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map_or("standard input".into(), shown))
    }
}

pub fn note_title(number: u64, title: &str) {
    tell(format_args!("line {number} is skipped as a title: {}", quote(title)));
}
