//! A position of Orko, and the rules that lead from one to the next.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::cards::Card;
use super::hand::Hand;
use super::ranks::Ranks;
use crate::error::StateError;
use crate::random::Random;
use crate::serial::Text;
use crate::text::words::words;

/// Two hands, seen by the player to move, and the card that he must answer, if any.
///
/// Written `HAND / AGAINST`, then `/ LED` if a card has been led. It also parses from a deal as
/// the judge writes it: the leader's ten cards of the twenty. To play on from it, start a
/// [`Round`](super::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Position {
    pub(super) hand: Hand,
    pub(super) against: Hand,
    pub(super) led: Option<Card>,
}

impl Position {
    /// The position in which `hand` is to lead, or to answer `led`.
    ///
    /// # Errors
    ///
    /// A card is in two places, or the players have unequal numbers of cards,
    /// counting `led` as the opponent's.
    pub fn new(hand: Hand, against: Hand, led: Option<Card>) -> Result<Self, StateError> {
        let (held, opposed) = (hand.len(), against.len());
        let message = if let Some(card) = hand.cards().find(|&card| against.contains(card)) {
            format!("\"{card}\" is in both hands")
        } else if let Some(card) = led.filter(|&card| hand.contains(card) || against.contains(card))
        {
            format!("\"{card}\" has been led, so it cannot be in a hand")
        } else if held != opposed + usize::from(led.is_some()) {
            let and_led = if led.is_some() { " and the card led" } else { "" };
            format!("the hands are unequal: {held} against {opposed}{and_led}")
        } else {
            return Ok(Self { hand, against, led });
        };
        Err(StateError::impossible(message))
    }

    /// The first trick of a deal: the opponent has the rest of the deck, less `led`.
    ///
    /// # Errors
    ///
    /// A card is not in the deck, `led` is in `hand`, or `hand` is not half the deck.
    pub fn deal(ranks: Ranks, hand: Hand, led: Option<Card>) -> Result<Self, StateError> {
        hand.cards().chain(led).try_for_each(|card| card.within(ranks).map(drop))?;
        let rest = ranks.rest(hand);
        Self::new(hand, led.map_or(rest, |card| rest.without(card)), led)
    }

    /// The start of a trick, with `tricks` random cards of the deck in each hand.
    ///
    /// # Errors
    ///
    /// The deck has too few cards.
    pub fn random(ranks: Ranks, tricks: u8, random: &mut Random) -> Result<Self, StateError> {
        let (mut deck, held): (Vec<Card>, usize) = (ranks.cards().cards().collect(), tricks.into());
        if held > ranks.hand_size() {
            let message = format!("a deck of {} cards has no {tricks} tricks", deck.len());
            return Err(StateError::impossible(message));
        }
        random.shuffle_first(2 * held, &mut deck);
        Self::new(Hand::of_distinct(&deck[..held]), Hand::of_distinct(&deck[held..2 * held]), None)
    }

    /// The first trick, for a hand that is known to be half of the deck.
    pub(super) fn fresh(ranks: Ranks, hand: Hand) -> Self {
        Self { hand, against: ranks.rest(hand), led: None }
    }

    /// The cards of the player to move.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The cards of his opponent.
    pub fn against(&self) -> Hand {
        self.against
    }

    /// The card that the opponent has led.
    pub fn led(&self) -> Option<Card> {
        self.led
    }

    /// The tricks left, the current one included.
    pub fn tricks(&self) -> u8 {
        self.hand.len() as u8
    }

    /// Whether the hands are the two halves of the judge's deck.
    #[inline]
    pub(super) fn is_judges_deal(&self) -> bool {
        Hand(self.hand.0 | self.against.0) == Ranks::JUDGE.cards()
    }

    /// The cards that may be played: those of the colour led if there are any, and else all.
    pub fn legal_cards(&self) -> Hand {
        let following = self.led.map(|led| self.hand.of_colour(led.colour()));
        following.filter(|cards| !cards.is_empty()).unwrap_or(self.hand)
    }

    /// The position after a legal card, and whether the same player is to move in it,
    /// which he is when he has taken the trick.
    pub(super) fn after(&self, card: Card) -> (Position, bool) {
        let rest = self.hand.without(card);
        match self.led {
            Some(led) if card.beats(led) => {
                (Self { hand: rest, against: self.against, led: None }, true)
            }
            Some(_) => (Self { hand: self.against, against: rest, led: None }, false),
            None => (Self { hand: self.against, against: rest, led: Some(card) }, false),
        }
    }
}

impl FromStr for Position {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let has_both_hands = text.split('/').nth(1).is_some_and(|part| words(part).count() > 0);
        if has_both_hands { Ranks::MOST } else { Ranks::JUDGE }.read_position(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [hand, against] = [self.hand, self.against]
            .map(|hand| if hand.is_empty() { "-".into() } else { hand.to_string() });
        let led = self.led.map(|card| format!(" / {card}")).unwrap_or_default();
        f.pad(&format!("{hand} / {against}{led}"))
    }
}
