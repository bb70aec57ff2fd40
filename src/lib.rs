//! Exact answers for two judges' card games, [Seven and a half](seven) and [Orko](orko), and the best
//! play of the real games behind them, [siete y media](siete) and [German whist](whist::german).
//!
//! The judges' games, and the endings of [whist] for two, are read from embedded tables in constant
//! time, with live search for any state outside them:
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
//! Every game has a `Round`, which applies its rules and refuses an illegal move. This plays both real
//! games to the end:
//!
//! ```
//! use cardbase::whist::german;
//! use cardbase::{Random, siete, whist};
//!
//! let (solver, rules, mut random) = (siete::Solver::embedded(), siete::Rules::ITALIAN, Random::new(1));
//! let mut round = siete::Round::deal(rules, &mut random);
//! while let Some(view) = round.view() {
//!     round.play(solver.advise(rules, &view)?.pick(&mut random))?;
//! }
//! assert!(round.result(siete::Side::Player).is_some());
//!
//! let endings = whist::Solver::embedded();
//! let player = german::Player::new(&endings).with_samples(20)?;
//! let mut round = german::Round::deal(&mut random);
//! while let Some(side) = round.turn() {
//!     round.play(player.advise(round.view(side))?.best)?;
//! }
//! assert!(round.result(whist::Side::Hand) <= Some(13));
//! # Ok::<(), cardbase::StateError>(())
//! ```
//!
//! States and rounds implement serde's traits, and are deserialised through the checks of their
//! constructors. [`request()`] reaches all five games with the words of a command.
//!
//! Every game has a table, and a `generate` function that makes it. To make one of your own and use it:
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

pub use base::Allocator;
pub use base::Draft;
pub use base::Random;
pub use base::Work;
pub use base::{Control, Stopped};
pub use base::{StateError, StateErrorKind};
pub use games::Solvers;
pub use judge::{Input, JudgeError, Stats};
pub use request::request;
pub use solver::{CaseFilter, CasesError, Solvable, Solver};
pub use table::{Game, TableError, TableFault, TableFile, TableInfo, Tables, TooBig};
pub use verify::{Mismatch, Report, Selection};

/// Text for people, as the commands read and write it.
pub mod text {
    pub use crate::base::text::{
        WIDTH, choices, counted, joined, printable, quote, words, wrapped,
    };
    pub use crate::judge::line_reader::{Line, LineReader};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
