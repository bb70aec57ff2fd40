//! Keeps other crates from implementing the traits that public types are bound by.

/// No other crate can name it, so each trait that requires it may change in any release.
pub trait Sealed {}
