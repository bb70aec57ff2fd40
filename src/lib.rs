//! Exact answers for two card games, [Seven and a half](seven) and [Orko](orko), read from
//! embedded tables in constant time, with live search for any state outside them.
//!
//! ```
//! use cardbase::{orko, seven};
//!
//! let case = "7 12 4 4 4 4 4 4 3".parse()?;
//! assert_eq!(seven::Solver::embedded().answer(&case).to_string(), "31% 83%");
//!
//! let deal = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5".parse()?;
//! assert_eq!(orko::Solver::embedded().answer(&deal), 3);
//! # Ok::<(), cardbase::StateError>(())
//! ```
//!
//! Each game has a `Solver`, which answers, reads judge input and verifies its table, and a
//! `generate` function. To make a table of your own and use it:
//!
//! ```no_run
//! use cardbase::{Tables, Work, orko};
//!
//! orko::generate(orko::Coverage::new(10)?, Work::default()).save("my-tables")?;
//! let tables = Tables::open("my-tables")?;
//! let solver = orko::Solver::new(&tables)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod games;
pub mod orko;
pub mod seven;

mod contest;
mod cpu;
mod error;
mod judge;
mod random;
mod solver;
mod table;
mod text;
mod verify;
mod work;

pub use error::{StateError, StateErrorKind};
pub use judge::{Input, JudgeError, Stats};
pub use solver::Solver;
pub use table::{Game, TableError, TableFault, TableFile, TableInfo, Tables, TooBig};
pub use verify::{Mismatch, Report, Selection};
pub use work::Work;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
