//! What a game implements, and the solver that it gets for that.

mod cases;
mod lookup;
mod solvable;

pub use cases::{CaseFilter, CasesError};
pub use lookup::Solver;
pub use solvable::Solvable;
