//! Drives the comparison of a table's entries with live search.

mod driver;
mod report;

pub use driver::{ENTRIES_PER_JOB, clean_path_faults, entries};
pub use report::{Mismatch, Report, Selection};
