//! Drives the comparison of a table's entries with live search.

mod driver;
mod report;

pub use driver::{ENTRIES_PER_JOB, Findings, Found, Tally, clean_path_faults, sample};
pub use report::{Mismatch, Report, Selection};
