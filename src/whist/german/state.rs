//! The rules, applied to a game in which every card's place is known.

use serde::{Deserialize, Serialize};

use crate::base::{Random, as_name};
use crate::tricks::Side;
use crate::tricks::limits::{MOST_RANKS, SUITS};
use crate::whist::cards::{Card, Hand, Position, Suit};

/// The cards in a hand, which is also the number of tricks that the stock lasts.
pub const HELD: usize = 13;

/// Which tricks count. Written `last` or `all`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// The 13 that are played once the stock is gone.
    #[default]
    Last,
    /// All 26, so that 13 each is a draw.
    All,
}

impl Score {
    /// How many tricks count.
    pub fn tricks(self) -> u8 {
        if self == Self::All { 2 * HELD as u8 } else { HELD as u8 }
    }

    /// Whether so many of them are more than half.
    pub(super) fn wins(self, tricks: u8) -> bool {
        2 * tricks > self.tricks()
    }
}

as_name!(Score);

/// The first leader's hand, the other hand, and the stock from the top.
pub type Deck = [Card; 4 * HELD];

pub fn all_cards() -> Hand {
    Hand::deck(MOST_RANKS as u8)
}

pub fn shuffled(random: &mut Random) -> Deck {
    let cards = Vec::from_iter(all_cards());
    let mut deck: Deck = std::array::from_fn(|place| cards[place]);
    random.shuffle_first(deck.len(), &mut deck);
    deck
}

/// [`Side::Hand`] has led the first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// Seen by the player to move.
    pub position: Position,
    pub mover: Side,
    stock: [Card; 2 * HELD],
    /// The face-up cards that have been won, and the cards that have been played.
    pub shown: Hand,
    pub gone: Hand,
    /// The tricks that are complete.
    pub tricks: u8,
    /// By side: the tricks taken while the stock lasted, and after.
    taken: [[u8; 2]; 2],
    /// By side and suit: the cards drawn face down since he failed to follow it, or many.
    pub drawn_since_void: [[u8; SUITS]; 2],
}

impl State {
    #[inline(always)]
    pub fn new(deck: &Deck) -> Self {
        let [hand, against] = [0, HELD].map(|at| Hand::of_distinct(&deck[at..at + HELD]));
        let stock: [Card; 2 * HELD] = std::array::from_fn(|place| deck[2 * HELD + place]);
        Self {
            position: Position { trump: Some(stock[0].suit()), hand, against, led: None },
            mover: Side::Hand,
            stock,
            shown: Hand::default(),
            gone: Hand::default(),
            tricks: 0,
            taken: [[0; 2]; 2],
            drawn_since_void: [[HELD as u8; SUITS]; 2],
        }
    }

    pub fn trump(&self) -> Suit {
        self.stock[0].suit()
    }

    /// The face-up card, while the stock lasts.
    #[inline(always)]
    pub fn up(&self) -> Option<Card> {
        self.stock.get(2 * usize::from(self.tricks)).copied()
    }

    pub fn hand(&self, side: Side) -> Hand {
        if side == self.mover { self.position.hand } else { self.position.against }
    }

    /// The card must be legal.
    #[inline(always)]
    pub fn play(&mut self, card: Card) {
        let (player, led) = (self.mover, self.position.led);
        let (next, takes) = self.position.after(card);
        (self.position, self.gone) = (next, self.gone.with(card));
        self.mover = if takes { player } else { player.other() };
        let Some(led) = led else { return };
        if card.suit() != led.suit() {
            self.drawn_since_void[player as usize][led.suit() as usize] = 0;
        }
        let at = usize::from(self.tricks);
        if let Some(&[up, down]) = self.stock.as_chunks().0.get(at) {
            (self.position.hand, self.position.against) =
                (next.hand.with(up), next.against.with(down));
            self.shown = self.shown.with(up);
            let drawn = &mut self.drawn_since_void[self.mover.other() as usize];
            *drawn = drawn.map(|cards| cards + 1);
        }
        self.taken[self.mover as usize][usize::from(at >= HELD)] += 1;
        self.tricks += 1;
    }

    /// With the last card of the stock exchanged for this one, which the player to move cannot see.
    pub fn with_last_card(mut self, card: Card) -> Self {
        let last = std::mem::replace(&mut self.stock[2 * HELD - 1], card);
        self.position.against = self.position.against.with(last).without(card);
        self
    }

    /// Gives each player the card that the other has just drawn.
    pub fn exchange_draws(&mut self) {
        let [up, down] = self.stock.as_chunks().0[usize::from(self.tricks) - 1];
        let Position { hand, against, .. } = &mut self.position;
        (*hand, *against) = (hand.without(up).with(down), against.without(down).with(up));
    }

    /// The tricks that count which a player has taken.
    pub fn taken(&self, side: Side, score: Score) -> u8 {
        let [early, late] = self.taken[side as usize];
        if score == Score::All { early + late } else { late }
    }

    /// Those that he ends with, once the stock is gone, if the player to move takes `tricks` more.
    pub fn total_if(&self, side: Side, score: Score, tricks: u8) -> u8 {
        let rest = if side == self.mover { tricks } else { self.position.tricks() - tricks };
        self.taken(side, score) + rest
    }
}
