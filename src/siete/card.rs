//! A card, which may be the wild one.

use std::fmt;
use std::str::FromStr;

use crate::base::{Result, StateError, as_text};
use crate::points::card::Card as PlainCard;
use crate::points::names::{self, Named};
use crate::points::values;

/// The kinds of Seven and a half, and then the wild card.
pub const KINDS: usize = values::KINDS + 1;
pub const WILD: usize = values::KINDS;

/// A card of [Seven and a half](crate::seven::Card), or the wild one: `W` or `matta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(pub(super) usize);

impl Card {
    /// The king of coins is the wild card where there is one, so it cannot be read without the rules.
    pub(super) fn named(card: &Named, has_wild: Option<bool>) -> Result<Self> {
        match (PlainCard::named(card.name), has_wild) {
            (_, Some(true)) if card.is_king_of_coins => Ok(Self(WILD)),
            (_, None) if card.is_king_of_coins => Err(StateError::malformed(
                "the king of coins is W or F by the rules, so read it with Rules::read_position",
            )),
            (Ok(plain), _) => Ok(plain.into()),
            _ if names::is_one_of(card.name, names::WILD) => Ok(Self(WILD)),
            _ => {
                Err(StateError::unexpected(card.name, "a card (F, 1 to 7, or W for the wild one)"))
            }
        }
    }
}

impl From<PlainCard> for Card {
    fn from(card: PlainCard) -> Self {
        Self(card.kind())
    }
}

impl FromStr for Card {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        match &names::cards(text)[..] {
            [card] => Self::named(card, None),
            _ => Err(StateError::unexpected(text, "one card")),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&PlainCard::ALL.get(self.0).map_or("W".into(), PlainCard::to_string))
    }
}

as_text!(Card);
