//! Tells a title from a line of cards.

use super::hands::read_hand;
use super::parse::{Trump, has_card};
use crate::base::text::words::words;

/// A hand by suit, or of four words, shows within so many words.
const WORDS_AT_ONCE: usize = 4;

/// Whether a line may be a position, perhaps mistyped, and so is no title.
pub fn may_be_position(line: &str) -> bool {
    // Dots and dashes belong to some notations, and stand between the cards of others.
    ["", ".-–—"].into_iter().any(|kept| has_two_cards(line, kept))
        || line.split('/').chain(words(line).next()).any(has_card)
        || line.split_once('/').is_some_and(|(trump, _)| Trump::spelled(trump).is_some())
}

/// Any punctuation but the `kept` separates its words.
fn has_two_cards(line: &str, kept: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || ('♠'..='♧').contains(&c) || kept.contains(c);
    let line = line.replace(['\u{fe0f}', '\u{fe0e}'], "");
    let words = Vec::from_iter(line.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()));
    let (mut rest, mut cards) = (&words[..], 0);
    while cards < 2 && !rest.is_empty() {
        let read =
            |taken: usize| Some((taken, read_hand(&rest.get(..taken)?.join(" ")).ok()?.len()));
        let (taken, found) = (1..=WORDS_AT_ONCE).rev().find_map(read).unwrap_or((1, 0));
        (rest, cards) = (&rest[taken..], cards + found);
    }
    cards >= 2
}
