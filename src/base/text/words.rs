//! Splits a line into words and reads numbers.

use crate::base::error::StateError;

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// The words of `text`, however people separate them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A number written in digits alone: no sign, point or exponent.
pub fn whole_number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Whether the word is a number of any kind, such as `-2` or `1.5`.
pub fn is_number(word: &str) -> bool {
    has_digit(word) && word.parse::<f64>().is_ok()
}

pub fn has_digit(word: &str) -> bool {
    word.contains(char::is_numeric)
}

/// Whether the word is `*`, `**` and so on.
pub fn is_stars(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'*')
}

/// The one of `all` that is displayed as `text`, in either letter case.
pub fn named<T: Copy + ToString>(text: &str, all: &[T]) -> Option<T> {
    all.iter().copied().find(|one| one.to_string().eq_ignore_ascii_case(text.trim()))
}

/// Like [`named`], with an error that lists the choices.
pub fn one_of<T: Copy + ToString>(text: &str, all: &[T]) -> Result<T, StateError> {
    named(text, all).ok_or_else(|| StateError::unexpected(text, choices(all)))
}

/// `hit or stand`, `seven, orko or whist`.
pub fn choices(all: &[impl ToString]) -> String {
    match &all.iter().map(ToString::to_string).collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        fewer => fewer.concat(),
    }
}

/// The columns that a screen may fill.
pub const WIDTH: usize = 79;

/// The words of `text`, on lines of at most `width` columns unless one word is longer.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let (mut lines, columns) = (Vec::<String>::new(), |text: &str| text.chars().count());
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| columns(line) + 1 + columns(word) <= width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// `1 case`, `2 cases`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// The items as text, with `gap` between each two.
pub fn joined(items: impl IntoIterator<Item: ToString>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}
