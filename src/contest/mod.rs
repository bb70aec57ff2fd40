//! Tools for contestants and problem setters. Nothing here knows a game's rules.

mod judges;
mod package;
mod problem;
mod process;
mod save;
mod suite;
mod testing;
mod validate;

pub use judges::Judge;
pub use package::{Package, PackageFormat};
pub use problem::{Description, Flaw, Language, MEGABYTE, Mistake, Problem};
pub use process::{SUPERVISOR, Usage, supervise};
pub use save::{save, test_files};
pub use suite::Plan;
pub use testing::failure::FailedRun;
pub use testing::grade::{Grade, WrongCase};
pub use testing::trial::Outcome;
pub use testing::verdict::Trial;
pub use validate::{MOST_VIOLATIONS, Statement, validate};
pub(crate) use {process::MOST_OUTPUT, testing::grade::Files};
