//! Colours text, on a terminal only.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

/// The number is the terminal's code.
#[derive(Clone, Copy)]
pub enum Ink {
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 94,
    Plain = 39,
}

static IN_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    // A Windows console may print the codes as text.
    !cfg!(windows)
        && io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
});

/// Pad the text first: the codes take no columns, but `format!` counts them.
pub fn paint(ink: Ink, text: impl Display) -> String {
    if *IN_COLOUR { format!("\x1b[{}m{text}\x1b[0m", ink as u8) } else { text.to_string() }
}
