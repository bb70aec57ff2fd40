//! Splits a line into words and reads numbers.

/// The words of `text`, however people separate them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '\u{a0}', ',', ';', '\r', '\n']).filter(|word| !word.is_empty())
}

/// A number written in digits alone: no sign, point or exponent.
pub fn whole_number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Whether a line that starts with `word` is a title, such as `Sample Input 1` or `Input:`.
pub fn starts_title(word: &str) -> bool {
    let letters = word.strip_suffix(':').unwrap_or(word);
    letters.chars().all(char::is_alphabetic) && letters.chars().count() >= 3
}
