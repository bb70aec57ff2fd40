//! What a game implements, and the solver that it gets for that.

mod lookup;
mod solvable;

pub use lookup::Solver;
pub use lookup::{CaseFilter, CasesError};
pub use solvable::Solvable;
