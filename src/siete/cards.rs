//! Sets of cards, and every hand that is not bust.

use std::collections::HashMap;
use std::sync::LazyLock;

pub use super::card::{Card, KINDS, WILD};
use super::rules::Rules;
use crate::base::cpu::array_of;
use crate::points::values::{HALVES, LIMIT};

/// A number for each kind of card, most often as the player's hidden one.
pub type ByCard = [f64; KINDS];

#[inline(always)]
pub fn by_card(number: impl FnMut(usize) -> f64) -> ByCard {
    array_of(number)
}

/// The chances when the card is known.
pub fn certainly(kind: usize) -> ByCard {
    by_card(|card| f64::from(card == kind))
}

pub fn times(a: &ByCard, b: &ByCard) -> ByCard {
    by_card(|card| a[card] * b[card])
}

/// In two lanes, as the processor adds.
#[inline]
pub fn dot(a: &ByCard, b: &ByCard) -> f64 {
    let part = |at: usize| a[at] * b[at];
    let lane = |at: usize| (part(at) + part(at + 2)) + (part(at + 4) + part(at + 6));
    lane(0) + lane(1) + part(WILD)
}

/// How many there are of each kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub [usize; KINDS]);

impl Cards {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        cards.into_iter().fold(Self::default(), |all, card| all.with(card.0))
    }

    pub fn deck(rules: Rules) -> Self {
        let deck = rules.deck();
        Self(array_of(|kind| deck[kind].into()))
    }

    /// Whether the deck has all of these.
    pub fn can_be_dealt(self, rules: Rules) -> bool {
        self.0.into_iter().zip(Self::deck(rules).0).all(|(held, all)| held <= all)
    }

    /// What the deck has besides these.
    pub fn rest(self, rules: Rules) -> Self {
        let deck = Self::deck(rules);
        Self(array_of(|kind| deck.0[kind].saturating_sub(self.0[kind])))
    }

    pub fn with(mut self, kind: usize) -> Self {
        self.0[kind] += 1;
        self
    }

    /// From the faces up.
    pub fn listed(self) -> Vec<Card> {
        (0..KINDS).flat_map(|kind| vec![Card(kind); self.0[kind]]).collect()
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

/// A hand that the full deck allows and that is not bust.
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
