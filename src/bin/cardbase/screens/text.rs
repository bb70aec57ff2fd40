//! Sentences, percentages and bars.

use cardbase::text::{WIDTH, wrapped};

use super::paint::{Ink, paint};

const HISTOGRAM_WIDTH: usize = 45;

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

/// With a capital letter.
pub fn sentence(text: &str) -> String {
    text.split_at_checked(1).map_or(String::new(), |(first, rest)| first.to_uppercase() + rest)
}
