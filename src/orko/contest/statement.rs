//! What the statement of Orko allows in a file.

use super::deal::{CARDS, STARS};
use crate::base::text::words::{is_stars, words};
use crate::contest::Statement;
use crate::orko::cards::Hand;
use crate::orko::ranks::Ranks;

#[derive(Default)]
pub struct Checker {
    deals: u64,
    seen_stars: bool,
}

impl Statement for Checker {
    fn line(&mut self, line: &str) -> Result<(), String> {
        if self.seen_stars {
            return Err("expected nothing after the line of stars".into());
        }
        let (stars, cards): (Vec<_>, Vec<_>) = words(line).partition(|word| is_stars(word));
        self.seen_stars = !stars.is_empty();
        if self.seen_stars {
            return match stars.len() {
                _ if !cards.is_empty() => Err("the stars must be on a line of their own".into()),
                count if STARS.contains(&count) && stars.concat().len() == count => Ok(()),
                _ => Err("expected ten or eleven stars, with a space between each two".into()),
            };
        }
        self.deals += 1;
        let add = |hand: Hand, word| hand.with(Ranks::JUDGE.read_judges_card(word)?);
        match cards.into_iter().try_fold(Hand::default(), add).map(Hand::len) {
            Ok(CARDS) => Ok(()),
            Ok(count) => Err(format!("expected {CARDS} cards, found {count}")),
            Err(error) => Err(error.to_string()),
        }
    }

    fn end(&self) -> Result<u64, String> {
        self.seen_stars
            .then_some(self.deals)
            .ok_or_else(|| "the file ends with no line of stars".into())
    }
}
