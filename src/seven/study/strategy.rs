//! Perfect play for a whole deck: the move for every hand, and how the games end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::advice::Choice;
use crate::base::{StateError, chance};
use crate::seven::cards::{Card, Hand, KINDS, LIMIT};
use crate::seven::moves::Move;
use crate::seven::state::Deck;

/// What to do on one total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rule {
    /// The total.
    pub total: f64,
    /// The better move for most hands with this total, or standing if they are evenly split.
    pub best: Move,
    /// How many different hands with this total the deck can give.
    pub hands: usize,
    /// Those of them for which the other move is the better one.
    pub exceptions: Vec<Hand>,
    /// The chance that a perfect player ends by standing on this total.
    #[serde(deserialize_with = "chance")]
    pub stands: f64,
}

/// How a perfect player plays a deck, and what comes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Strategy {
    /// His chance of winning.
    #[serde(deserialize_with = "chance")]
    pub win: f64,
    /// His chance of busting.
    #[serde(deserialize_with = "chance")]
    pub bust: f64,
    /// A rule for each total that the deck can give, rising.
    pub rules: Vec<Rule>,
}

/// The hands of one total: the deck that each leaves, and the chance of coming to hold it.
type Layer = BTreeMap<[u8; KINDS], (Deck, f64)>;

/// The whole strategy for `deck`, from which the first card is still to come.
///
/// # Errors
///
/// The deck is empty.
pub fn strategy(deck: &Deck) -> Result<Strategy, StateError> {
    deck.require_first_card()?;
    let mut layers = vec![Layer::new(); LIMIT + 1];
    let (mut win, mut bust, mut rules) = (0.0, hit(None, deck, 1.0, &mut layers), Vec::new());
    for halves in 1..=LIMIT {
        let (mut hitting, mut standing, mut stands) = (Vec::new(), Vec::new(), 0.0);
        for (counts, (left, reached)) in std::mem::take(&mut layers[halves]) {
            let (hand, choice) = (Hand(counts), Choice::new(halves, &left));
            let (drawing, staying) = match choice.best {
                Move::Hit => (reached, 0.0),
                Move::Stand => (0.0, reached),
            };
            // Hands that he never comes to hold are in the chart too.
            bust += hit(Some(hand), &left, drawing, &mut layers);
            (win, stands) = (win + staying * choice.stand, stands + staying);
            if choice.best == Move::Hit { &mut hitting } else { &mut standing }.push(hand);
        }
        let hands = hitting.len() + standing.len();
        let (best, exceptions) = match hitting.len() > standing.len() {
            true => (Move::Hit, standing),
            false => (Move::Stand, hitting),
        };
        let (total, stands) = (halves as f64 / 2.0, f64::min(stands, 1.0));
        rules.extend((hands > 0).then_some(Rule { total, best, hands, exceptions, stands }));
    }
    Ok(Strategy { win: f64::min(win, 1.0), bust: bust.min(1.0), rules })
}

/// Hands the chance `reached` on to the hands with a card more, and gives the part that busts.
fn hit(hand: Option<Hand>, deck: &Deck, reached: f64, layers: &mut [Layer]) -> f64 {
    let mut bust = 0.0;
    for card in Card::ALL {
        let Some((chance, left)) = deck.after(card) else { continue };
        match hand.map_or(Some(card.into()), |hand| hand.with(card)) {
            Some(fuller) => {
                layers[fuller.halves()].entry(fuller.0).or_insert((left, 0.0)).1 +=
                    reached * chance;
            }
            None => bust += reached * chance,
        }
    }
    bust
}
