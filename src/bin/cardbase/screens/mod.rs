//! What the commands show of each game, as text and as JSON.

pub mod german;
pub mod paint;
pub mod seven;
pub mod siete;
pub mod tricks;

use paint::{Ink, paint};

use crate::flag::JSON;
use crate::json::Json;
use crate::shell::args::Args;
use crate::shell::output::{WIDTH, wrapped};

const HISTOGRAM_WIDTH: usize = 45;

/// `1 case`, `2 cases`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// The words on lines that fit a screen.
pub fn paragraph(text: &str) -> String {
    wrapped(text, WIDTH).join("\n")
}

/// A chance with two decimals, 7 columns wide at most.
pub fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

/// [`percent`], to the right of its 7 columns.
pub fn padded_percent(chance: f64) -> String {
    format!("{:>7}", percent(chance))
}

/// A bar for a fraction from 0 to 1, in eighths of a column. Nothing above 0 is invisible.
pub fn histogram_bar(ink: Ink, fraction: f64) -> String {
    let eighths = (8.0 * fraction * HISTOGRAM_WIDTH as f64).ceil() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    if eighths == 0 { String::new() } else { paint(ink, "█".repeat(eighths / 8) + tip) }
}

/// The one of two screens that `--json` asks for.
pub fn screen(args: &Args, json: impl FnOnce() -> Json, text: impl FnOnce() -> String) -> String {
    if args.has(JSON) { json().to_string() } else { text() }
}
