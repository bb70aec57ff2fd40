//! Exact answers for three card games, [Seven and a half](seven), [Orko](orko) and [whist] for
//! two, read from embedded tables in constant time, with live search for any state outside them.
//! [`siete`] is Seven and a half as families play it, with a hidden card, and [`whist::german`]
//! the whole of German whist.
//!
//! ```
//! use cardbase::{orko, seven, whist};
//!
//! let case = "7 12 4 4 4 4 4 4 3".parse()?;
//! assert_eq!(seven::Solver::embedded().answer(&case).to_string(), "31% 83%");
//!
//! let deal = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5".parse()?;
//! assert_eq!(orko::Solver::embedded().answer(&deal), 3);
//!
//! let ending = "S / AH KH / 2H 2S".parse()?;
//! assert_eq!(whist::Solver::embedded().answer(&ending), 1);
//! # Ok::<(), cardbase::StateError>(())
//! ```
//!
//! Each game has a `Round`, which applies its rules. This plays two of them to the end:
//!
//! ```
//! use cardbase::{Random, orko, seven};
//!
//! let (solver, mut random) = (orko::Solver::embedded(), Random::new(1));
//! let deal = orko::Position::random(orko::Ranks::JUDGE, 10, &mut random)?;
//! let mut round = orko::Round::new(deal);
//! while let Some(card) = solver.choose(&round.position()) {
//!     round.play(card)?;
//! }
//! assert_eq!(round.taken(orko::Side::Hand), solver.answer(&deal));
//!
//! let mut round = seven::Round::deal(seven::Deck::FULL, &mut random)?;
//! while let Some(side) = round.turn() {
//!     let choice = round.advise().map(|advice| advice.choice.best);
//!     let card = round.play(choice.unwrap_or(seven::Move::Hit), &mut random)?;
//!     println!("{side}: {}", card.map_or("stands".into(), |card| format!("draws {card}")));
//! }
//! assert!(round.winner().is_some());
//! # Ok::<(), cardbase::StateError>(())
//! ```
//!
//! States parse from what they display. States and results implement serde's traits, and a state
//! is deserialised through the checks of its constructor.
//!
//! Each game has a `Solver`, which answers, reads a file of cases and verifies its table, and a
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

pub mod contest;
pub mod orko;
pub mod request;
pub mod seven;
pub mod siete;
pub mod tricks;
pub mod whist;

mod base;
#[cfg(feature = "c")]
mod ffi;
mod games;
mod judge;
mod points;
mod solver;
mod table;
mod verify;

pub use base::control::{Control, Stopped};
pub use base::draft::Draft;
pub use base::error::{StateError, StateErrorKind};
pub use base::random::Random;
pub use base::work::Work;
pub use base::work::memory::Allocator;
pub use games::Solvers;
pub use judge::{Input, JudgeError, Stats};
pub use request::request;
pub use solver::{CaseFilter, CasesError, Solvable, Solver};
pub use table::{Game, TableError, TableFault, TableFile, TableInfo, Tables, TooBig};
pub use verify::{Mismatch, Report, Selection};

/// Text for people, as the commands read and write it.
pub mod text {
    pub use crate::base::quote::{printable, quote};
    pub use crate::base::text::words::{WIDTH, choices, counted, words, wrapped};
    pub use crate::judge::line_reader::{Line, LineReader};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
