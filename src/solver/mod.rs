//! What a game implements, and the solver that it gets for that.

mod lookup;
mod solvable;

pub use lookup::{CaseFilter, CasesError, Solver};
pub use solvable::Solvable;
