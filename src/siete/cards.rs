//! The cards with the wild one among them, and every hand that is not bust.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Serialize;

use super::rules::Rules;
use crate::base::error::StateError;
use crate::base::serial::Text;
use crate::points::card::Card as PlainCard;
use crate::points::names::{self, Named};
use crate::points::values::{self, FULL_DECK, HALVES, LIMIT};

/// The kinds of Seven and a half, and then the wild card.
pub const KINDS: usize = values::KINDS + 1;
pub const WILD: usize = values::KINDS;

/// A number for each kind of card, most often as the player's hidden one.
pub type ByCard = [f64; KINDS];

pub fn by_card(number: impl FnMut(usize) -> f64) -> ByCard {
    std::array::from_fn(number)
}

pub fn times(a: &ByCard, b: &ByCard) -> ByCard {
    by_card(|card| a[card] * b[card])
}

pub fn dot(a: &ByCard, b: &ByCard) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A card of [Seven and a half](crate::seven::Card), or the wild one: `W` or `matta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Card(pub(super) usize);

impl Card {
    /// The king of coins is the wild card where there is one, so it cannot be read without the rules.
    pub(super) fn named(card: &Named, rules: Option<Rules>) -> Result<Self, StateError> {
        match (PlainCard::named(card.name), rules.map(Rules::wild)) {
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

    fn from_str(text: &str) -> Result<Self, StateError> {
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

/// How many there are of each kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub [usize; KINDS]);

impl Cards {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        cards.into_iter().fold(Self::default(), |all, card| all.with(card.0))
    }

    pub fn deck(rules: Rules) -> Self {
        let mut deck: [usize; KINDS] =
            std::array::from_fn(|kind| FULL_DECK.get(kind).map_or(0, |&all| all as usize));
        (deck[0], deck[WILD]) = (deck[0] - usize::from(rules.wild()), rules.wild().into());
        Self(deck)
    }

    /// What the deck has besides these.
    pub fn rest(self, rules: Rules) -> Self {
        let deck = Self::deck(rules);
        Self(std::array::from_fn(|kind| deck.0[kind].saturating_sub(self.0[kind])))
    }

    pub fn with(mut self, kind: usize) -> Self {
        self.0[kind] += 1;
        self
    }

    pub fn len(self) -> usize {
        self.0.iter().sum()
    }

    /// The chance of each kind, if one of these cards is drawn.
    pub fn chances(self) -> ByCard {
        self.0.map(|count| count as f64 / self.len() as f64)
    }

    /// In half points. The wild card makes 7½ with an odd number of faces or with 7, and else 7.
    pub fn total(self) -> usize {
        match self.0.iter().zip(HALVES).map(|(count, halves)| count * halves).sum() {
            others if self.0[WILD] == 0 => others,
            others if others >= LIMIT - 1 => others + 1,
            others => LIMIT - 1 + others % 2,
        }
    }
}

/// A hand that the deck allows and that is not bust.
pub struct Hand {
    pub cards: Cards,
    pub total: usize,
    /// Each card that it can take, with the number of the hand that this makes.
    pub next: Vec<(usize, usize)>,
}

impl Hand {
    pub fn with(&self, kind: usize) -> Option<usize> {
        self.next.iter().find(|&&(card, _)| card == kind).map(|&(_, hand)| hand)
    }
}

/// All hands, each after those with fewer cards. The table numbers them in this order.
pub fn hands(rules: Rules) -> &'static [Hand] {
    static PLAIN: LazyLock<Vec<Hand>> = LazyLock::new(|| list(Rules::SPANISH));
    static WITH_WILD: LazyLock<Vec<Hand>> = LazyLock::new(|| list(Rules::ITALIAN));
    if rules.wild() { &WITH_WILD } else { &PLAIN }
}

/// The number of a hand that is not bust.
pub fn number(rules: Rules, cards: &[Card]) -> usize {
    cards.iter().fold(0, |hand, card| hands(rules)[hand].with(card.0).unwrap_or(hand))
}

fn list(rules: Rules) -> Vec<Hand> {
    let (mut found, mut numbers, mut hands) = (vec![Cards::default()], HashMap::new(), Vec::new());
    while let Some(&cards) = found.get(hands.len()) {
        let fits =
            |&kind: &usize| cards.rest(rules).0[kind] > 0 && cards.with(kind).total() <= LIMIT;
        let next = (0..KINDS).filter(fits).map(|kind| {
            let number = numbers.entry(cards.with(kind)).or_insert_with(|| {
                found.push(cards.with(kind));
                found.len() - 1
            });
            (kind, *number)
        });
        hands.push(Hand { cards, total: cards.total(), next: next.collect() });
    }
    hands
}
