//! Draw or stand, for any hand, and why.

use serde::{Deserialize, Serialize};

use crate::base::{StateError, chance};
use crate::seven::cards::{Card, Hand, LIMIT};
use crate::seven::live;
use crate::seven::moves::Move;
use crate::seven::round::Round;
use crate::seven::state::Deck;

/// The player's unrounded chances of winning, from 0 to 1, and his better move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// If he draws now and plays perfectly afterwards.
    #[serde(deserialize_with = "chance")]
    pub hit: f64,
    /// If he stands now.
    #[serde(deserialize_with = "chance")]
    pub stand: f64,
    /// The better move, decided exactly. On a tie he stands.
    pub best: Move,
}

impl Choice {
    pub(super) fn new(halves: usize, deck: &Deck) -> Self {
        let ([hit, stand], order) = live::compared_chances(halves, deck);
        Self { hit, stand, best: if order.is_gt() { Move::Hit } else { Move::Stand } }
    }

    /// His chance with the better move.
    pub fn win(&self) -> f64 {
        self.hit.max(self.stand)
    }

    /// His chance with this move.
    pub fn chance(&self, option: Move) -> f64 {
        if option == Move::Hit { self.hit } else { self.stand }
    }
}

/// A card that could come next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCard {
    /// The card.
    pub card: Card,
    /// The chance that it comes, above 0.
    #[serde(deserialize_with = "chance")]
    pub chance: f64,
    /// The player's total with it.
    pub total: f64,
    /// What he should do then, or `None` if it busts him.
    pub choice: Option<Choice>,
}

/// What to do with a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The choice now.
    pub choice: Choice,
    /// Each card left in the deck, and what to do if it comes.
    pub next: Vec<NextCard>,
}

/// How to play a deck from the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chart {
    /// The player's chance in the whole game, before his first card.
    #[serde(deserialize_with = "chance")]
    pub win: f64,
    /// Each possible first card, and what to do with it.
    pub first: Vec<NextCard>,
}

/// Advises the holder of `hand`, with `deck` left to draw.
///
/// Tables hold rounded chances, so advice always comes from live search.
///
/// ```
/// use cardbase::seven::{self, Deck, Hand, Move};
///
/// let hand: Hand = "F 3".parse()?;
/// let advice = seven::advise(&hand, &Deck::FULL.without(&hand)?);
/// assert_eq!(advice.choice.best, Move::Hit);
/// # Ok::<(), cardbase::StateError>(())
/// ```
pub fn advise(hand: &Hand, deck: &Deck) -> Advice {
    Advice { choice: Choice::new(hand.halves(), deck), next: next_cards(hand.halves(), deck) }
}

impl Round {
    /// Advises the player, if it is his turn.
    pub fn advise(&self) -> Option<Advice> {
        self.choosing().map(|hand| advise(&hand, &self.deck()))
    }
}

/// The first move for `deck`, from which the first card is still to come.
///
/// # Errors
///
/// The deck is empty.
pub fn chart(deck: &Deck) -> Result<Chart, StateError> {
    deck.require_first_card()?;
    let first = next_cards(0, deck);
    let win: f64 = first.iter().filter_map(|next| Some(next.chance * next.choice?.win())).sum();
    Ok(Chart { win: win.min(1.0), first })
}

fn next_cards(held: usize, deck: &Deck) -> Vec<NextCard> {
    let next_card = |card: Card| {
        let (chance, left) = deck.after(card)?;
        let halves = held + card.halves();
        Some(NextCard {
            card,
            chance,
            total: halves as f64 / 2.0,
            choice: (halves <= LIMIT).then(|| Choice::new(halves, &left)),
        })
    };
    Card::ALL.into_iter().filter_map(next_card).collect()
}
