//! What the statement of Orko allows in a file.

use super::deal::{MOST_DEALS, STARS};
use crate::base::text::{is_stars, words};
use crate::contest::{Description, Statement};
use crate::orko::cards::Hand;
use crate::orko::ranks::Ranks;

pub fn description(ranks: Ranks) -> Description {
    let (held, cards) = (ranks.hand_size(), 2 * ranks.hand_size());
    Description {
        title: "Orko",
        source: "Orko, from stage 2 of the Canadian Computing Competition 2004",
        story: format!(
            "Two players share a deck of {cards} cards. It has four colours, written R, Y, G and B, \
             and each colour has every value from 1 to {ranks} once. Each player gets {held} cards, and \
             both see all of them.\n\n\
             The game is played in tricks. One player, the leader, lays down any card. The other \
             must answer with a card of the same colour, or with any card if there is none of that \
             colour left in the hand. A higher card of the leader's colour takes the trick, and \
             otherwise the leader takes it. Both cards are put aside, and whoever took the trick \
             leads the next one, until the hands are empty.\n\n\
             Each player wants to take as many tricks as possible, and neither makes a mistake. \
             How many tricks does the first leader take?"
        ),
        input: format!(
            "There are at most {MOST_DEALS} deals, each on a line with the {held} different cards of the \
             first leader, in any order and with single spaces between them. A card is its colour \
             followed by its value, such as G1. The other player holds the rest of the deck.\n\n\
             The last line has ten or eleven asterisks, with single spaces between them."
        ),
        output: "For each deal, print a line with the number of tricks that the first leader takes.",
    }
}

pub struct Checker {
    ranks: Ranks,
    deals: u64,
    seen_stars: bool,
}

impl Checker {
    pub fn new(ranks: Ranks) -> Self {
        Self { ranks, deals: 0, seen_stars: false }
    }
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
        let add = |hand: Hand, word| hand.with_new(self.ranks.read_judges_card(word)?);
        match cards.into_iter().try_fold(Hand::default(), add).map(Hand::len) {
            Ok(count) if count == self.ranks.hand_size() => Ok(()),
            Ok(count) => Err(format!("expected {} cards, found {count}", self.ranks.hand_size())),
            Err(error) => Err(error.to_string()),
        }
    }

    fn end(&self) -> Result<u64, String> {
        self.seen_stars
            .then_some(self.deals)
            .ok_or_else(|| "the file ends with no line of stars".into())
    }
}
