//! Trumps and positions as card players type them.

use std::fmt;
use std::str::FromStr;

use super::cards::{Card, Position, Rank, Suit, Whist};
use super::hands::{read_cards, read_hand};
use super::signs::{Sign, Signs};
use crate::base::text::{is_separator, words};
use crate::base::{Result, StateError};
use crate::tricks::Notation;
use crate::tricks::notation::only_card;

const LINE: &str = "TRUMP / HAND / AGAINST [/ LED]";
const TRUMP: &str = "the trump suit (S, H, D, C or NT)";

/// What is trumps: a suit, or none. It parses from a letter, a symbol or a name, or from `NT`.
#[derive(Clone, Copy)]
pub struct Trump(pub Option<Suit>);

impl Trump {
    #[inline(always)]
    pub(super) fn spelled(text: &str) -> Option<Self> {
        let mut signs = Signs::new(text);
        if let (Sign::Suit(suit), Sign::End) = (signs.past_gaps(), signs.past_gaps()) {
            return Some(Self(Some(suit)));
        }
        let letters = text.chars().filter(|&c| !is_separator(c)).map(|c| c.to_ascii_lowercase());
        let names = ["nt", "none", "notrump", "notrumps"];
        names.iter().any(|name| letters.clone().eq(name.chars())).then_some(Self(None))
    }
}

impl FromStr for Trump {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        Self::spelled(text).ok_or_else(|| StateError::unexpected(text.trim(), TRUMP))
    }
}

impl fmt::Display for Trump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.map_or("NT".into(), |suit| suit.to_string()).fmt(f)
    }
}

impl FromStr for Suit {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let suit = text.parse().ok().and_then(|Trump(suit)| suit);
        suit.ok_or_else(|| StateError::unexpected(text, "a suit (S, H, D or C)"))
    }
}

impl FromStr for Rank {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let mut signs = Signs::new(text.trim());
        match (signs.next(), signs.next()) {
            (Sign::Rank(rank), Sign::End) => Ok(rank),
            _ => Err(StateError::unexpected(text, "a rank (2 to 10, J, Q, K or A)")),
        }
    }
}

/// Whether a word names at least one whole card, in any form.
pub fn has_card(word: &str) -> bool {
    read_hand(word).is_ok_and(|hand| !hand.is_empty())
}

impl Notation for Whist {
    fn read_cards(text: &str) -> Result<Vec<Card>> {
        read_cards(text)
    }

    fn read_position(text: &str) -> Result<Position> {
        let mut parts = text.split('/');
        let first = parts.next().unwrap_or_default();
        let Some(Trump(trump)) = Trump::spelled(first) else {
            return Err(StateError::unexpected(
                first.trim(),
                format_args!("{LINE}, with {TRUMP} first"),
            ));
        };
        let (Some(hand), Some(against), led) = (parts.next(), parts.next(), parts.next()) else {
            return Err(StateError::ends_early(words(text).last().unwrap_or(""), LINE));
        };
        if parts.next().is_some() {
            return Err(StateError::malformed(format!("expected {LINE}, found a fourth \"/\"")));
        }
        let (hand, against) = (read_hand(hand)?, read_hand(against)?);
        let led = match led.map(read_hand).transpose()?.unwrap_or_default() {
            cards if cards.len() <= 1 => cards.cards().next(),
            cards => {
                Some(only_card(&cards.listed(), led.unwrap_or("").trim_matches(is_separator))?)
            }
        };
        Position::new(trump, hand, against, led)
    }

    fn flags(Position { trump, hand, against, .. }: &Position) -> String {
        format!("--trump {} --hand \"{hand}\" --against \"{against}\"", Trump(*trump))
    }
}
