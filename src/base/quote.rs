//! Makes users' text safe to print.

const LONGEST_WORD: usize = 24;

/// The text with control and invisible characters spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    // Quotes and backslashes are harmless, and escaping them would garble a path.
    for piece in text.split_inclusive(['\\', '"', '\'']) {
        let plain = piece.trim_end_matches(['\\', '"', '\'']);
        shown.extend(plain.escape_debug());
        shown.push_str(&piece[plain.len()..]);
    }
    shown
}

/// The word in quotes, printable and cut short if it is long.
pub fn quote(word: &str) -> String {
    match word.char_indices().nth(LONGEST_WORD) {
        Some((cut, _)) => format!("\"{}...\"", printable(&word[..cut])),
        None => format!("\"{}\"", printable(word)),
    }
}
