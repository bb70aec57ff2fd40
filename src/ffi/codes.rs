//! The codes by which a C function fails.

use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub const IMPOSSIBLE: c_int = -1;
pub const NULL: c_int = -2;
pub const NO_ROOM: c_int = -3;
pub const INTERNAL: c_int = -4;
pub const USAGE: c_int = -5;
pub const NO_TABLE: c_int = -6;

/// `None` is an impossible case.
pub fn guarded(call: impl FnOnce() -> Option<c_int>) -> c_int {
    catch_unwind(AssertUnwindSafe(call)).map_or(INTERNAL, |result| result.unwrap_or(IMPOSSIBLE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_code() {
        assert_eq!(guarded(|| panic!("a fault of ours")), INTERNAL);
    }
}
