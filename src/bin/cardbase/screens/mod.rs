//! What the commands show of each game, as text and as JSON.

pub mod orko;
pub mod paint;
pub mod seven;

use paint::{Ink, paint};

/// `1 case`, `2 cases`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A chance with two decimals, 7 columns wide at most.
pub fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

/// A bar of up to `width` columns, in eighths of one. Nothing above 0 is invisible.
pub fn histogram_bar(ink: Ink, fraction: f64, width: usize) -> String {
    let eighths = (8.0 * fraction * width as f64).ceil() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    if eighths == 0 { String::new() } else { paint(ink, "█".repeat(eighths / 8) + tip) }
}
