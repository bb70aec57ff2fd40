//! Finds what people write around their cases: comments, code fences, titles and labels.

use super::words::{has_digit, is_number, is_separator, is_stars, words};

/// A line with more words that hold a digit may be a mistyped case, and is never skipped.
const MOST_DIGIT_WORDS: usize = 4;
/// A word with this many numbers in it is a case with unknown separators.
const NUMBERS_IN_A_CASE: usize = 8;
/// So many words of at most three ASCII characters may be mistyped cards.
const LEAST_CARD_WORDS: usize = 4;

/// Whether the line has the look of a row of cards, and so is never a title.
fn looks_like_cards(line: &str) -> bool {
    words(line).count() >= LEAST_CARD_WORDS
        && words(line).all(|word| word.is_ascii() && word.len() <= 3)
}

/// The line less its marks and its comment, or `None` if what remains is not text.
pub fn content(line: &str) -> Option<&str> {
    // A byte-order mark and a Ctrl-Z can be on any line, since files get joined.
    let line = line.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(is_separator);
    let comment = line.match_indices('#').map(|(at, _)| at).find(starts_word);
    let content = &line[..comment.unwrap_or(line.len())];
    let is_text = !content.contains(['\0', char::REPLACEMENT_CHARACTER]);
    is_text.then_some(if is_fence(content) { "" } else { content })
}

/// Whether the line only opens or closes a block of code in Markdown.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']).trim_start();
    let is_name = language.starts_with(char::is_alphabetic)
        && language.chars().all(|letter| letter.is_alphanumeric() || "+-#".contains(letter));
    (line.starts_with("```") || line.starts_with("~~~")) && (language.is_empty() || is_name)
}

/// What a line before the first case has for the game to read, less any label: `None` for a title.
///
/// `starts_case` tells whether some text begins as the game's input does, and `has_long_words`
/// whether that input may have words of three letters or more.
pub fn past_heading(
    line: &str,
    has_long_words: bool,
    starts_case: impl Fn(&str) -> bool,
) -> Option<&str> {
    let first = words(line).next()?;
    let numbers =
        |word: &str| word.split(|c: char| !c.is_numeric()).filter(|n| has_digit(n)).count();
    let may_be_case = looks_like_cards(line)
        || words(line).filter(|word| has_digit(word)).count() > MOST_DIGIT_WORDS
        || words(line).any(|word| numbers(word) >= NUMBERS_IN_A_CASE);
    // A slash parts a case, so no label has one.
    if first.ends_with([':', '：']) && !first.contains('/') {
        let rest = &line.trim_start_matches(is_separator)[first.len()..];
        // `Note: 3 cases` is a title, and `Input: 3` a label and a count.
        let is_prose = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        let is_input = starts_case(rest) && (has_long_words || !words(rest).any(is_prose));
        if may_be_case || is_input || looks_like_cards(rest) {
            return Some(rest);
        }
    }
    (may_be_case || is_number(first) || is_stars(first) || starts_case(line)).then_some(line)
}
