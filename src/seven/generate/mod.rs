//! Makes the table: solves every case exactly, then encodes the answers.

pub mod coverage;
mod encode;
mod fit;
mod solve;

use self::coverage::Coverage;
use crate::base::Work;
use crate::table::{Game, TableFile};

/// Solves every case that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    let Coverage(index) = coverage;
    let work = work.leaving(coverage.memory());
    let meter = work.meter(2 * index.decks() as u64);
    let chances = solve::solve(&index, work, &meter);
    let payload = encode::encode(&index, &chances, work, &meter);
    TableFile::new(Game::Seven, index.deck().counts(), &payload)
}
