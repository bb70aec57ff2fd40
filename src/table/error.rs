//! The errors of opening, saving and asking for a table.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

use super::fault::TableFault;
use crate::base::text::printable;

/// A table file that cannot be used or saved.
#[derive(Debug)]
pub struct TableError {
    path: PathBuf,
    fault: TableFault,
}

impl TableError {
    pub(crate) fn new(path: &Path, fault: TableFault) -> Self {
        Self { path: path.to_owned(), fault }
    }

    /// The file or folder at fault. It is empty for a table that was given as bytes.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is wrong with it.
    pub fn fault(&self) -> &TableFault {
        &self.fault
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.path.to_string_lossy() {
            "" => self.fault.fmt(f),
            path => write!(f, "{}: {}", printable(path), self.fault),
        }
    }
}

impl Error for TableError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.fault)
    }
}

/// A table that the generator refuses to make. The message gives the size it would have.
#[derive(Clone, Debug)]
pub struct TooBig {
    pub(crate) entries: f64,
    pub(crate) bytes: f64,
    pub(crate) reason: String,
}

impl TooBig {
    /// The most memory that generating one table may take.
    pub(crate) const MEMORY_LIMIT: f64 = 1e9;

    /// The states that the table would hold. The number can be beyond any integer type.
    pub fn entries(&self) -> f64 {
        self.entries
    }

    /// About how large its file would be.
    pub fn bytes(&self) -> f64 {
        self.bytes
    }

    /// The limit that it would pass, in words for people.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    pub(crate) fn memory_reason(needed: f64) -> String {
        let [needed, limit] = [needed, Self::MEMORY_LIMIT].map(byte_size);
        format!("generating it would take about {needed} of memory, and the limit is {limit}")
    }
}

fn byte_size(bytes: f64) -> String {
    match bytes {
        ..1e6 => format!("{:.0} kB", bytes / 1e3),
        ..1e9 => format!("{:.0} MB", bytes / 1e6),
        ..1e12 => format!("{:.1} GB", bytes / 1e9),
        ..1e15 => format!("{:.1} TB", bytes / 1e12),
        _ => format!("{bytes:.1e} bytes"),
    }
}

impl fmt::Display for TooBig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Past 2^53 the last digits of a float mean nothing.
        let entries = match self.entries {
            ..9e15 => format!("{:.0}", self.entries),
            _ => format!("{:.1e}", self.entries),
        };
        let size = byte_size(self.bytes);
        write!(f, "a table of {entries} entries (about {size}) is too big: {}", self.reason)
    }
}

impl Error for TooBig {}
