//! Finds cards in a line that may be prose.

use super::hands::read_hand;
use super::parse::{Trump, has_card};
use crate::base::text::words;

/// A hand by suit, or of four words, shows within so many words.
const WORDS_AT_ONCE: usize = 4;

/// Whether a line may be a position, perhaps mistyped, and so is no title.
pub fn may_be_position(line: &str) -> bool {
    cards_in(line) >= 2
        || line.split('/').chain(words(line).next()).any(has_card)
        || line.split_once('/').is_some_and(|(trump, _)| Trump::spelled(trump).is_some())
}

/// How many cards can be read in it, up to about a hand.
pub fn cards_in(line: &str) -> usize {
    // Dots and dashes belong to some notations, and stand between the cards of others.
    cards_between(line, "").max(cards_between(line, ".-–—"))
}

/// Any punctuation but the `kept` separates its words.
fn cards_between(line: &str, kept: &str) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || ('♠'..='♧').contains(&c) || kept.contains(c);
    let line = line.replace(['\u{fe0f}', '\u{fe0e}'], "");
    let words = Vec::from_iter(line.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()));
    let (mut rest, mut cards) = (&words[..], 0);
    while cards < 13 && !rest.is_empty() {
        let read =
            |taken: usize| Some((taken, read_hand(&rest.get(..taken)?.join(" ")).ok()?.len()));
        let (taken, found) = (1..=WORDS_AT_ONCE).rev().find_map(read).unwrap_or((1, 0));
        (rest, cards) = (&rest[taken..], cards + found);
    }
    cards
}
