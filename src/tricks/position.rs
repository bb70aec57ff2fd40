//! A position, and the rules that lead from one to the next.

use std::fmt;

use super::cards::{Card, Variant};
use super::hand::Hand;
use crate::base::{Cause, Random, Result, StateError, refuse};

/// Two hands, seen by the player to move, and the card that he must answer, if any.
///
/// To play on from it, start a [`Round`](super::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<G: Variant> {
    pub(crate) trump: Option<G::Suit>,
    pub(crate) hand: Hand<G>,
    pub(crate) against: Hand<G>,
    pub(crate) led: Option<Card<G>>,
}

impl<G: Variant> Position<G> {
    /// Refuses a card that is in two places, and unequal hands.
    #[inline(always)]
    pub(crate) fn checked(
        trump: Option<G::Suit>,
        hand: Hand<G>,
        against: Hand<G>,
        led: Option<Card<G>>,
    ) -> Result<Self> {
        let position = Self { trump, hand, against, led };
        let theirs = led.map_or(against, |card| against.with(card));
        let is_sound = hand.0 & theirs.0 == 0
            && hand.len() == theirs.len()
            && led.is_none_or(|card| !against.contains(card));
        if is_sound { Ok(position) } else { Err(position.refusal()) }
    }

    #[cold]
    fn refusal(self) -> StateError {
        let Self { hand, against, led, .. } = self;
        let is_held = |&card: &Card<G>| hand.contains(card) || against.contains(card);
        let twice = |card, fault| {
            StateError::impossible(format!("\"{card}\" {fault}")).because(Cause::Twice, card)
        };
        match (Hand::<G>::of_bits(hand.0 & against.0).cards().next(), led) {
            (Some(card), _) => twice(card, "is in both hands"),
            (_, Some(card)) if is_held(&card) => {
                twice(card, "has been led, so it cannot be in a hand")
            }
            _ => {
                let and_led = if led.is_some() { " and the card led" } else { "" };
                let sizes = format!(
                    "the hands are unequal: {} against {}{and_led}",
                    hand.len(),
                    against.len()
                );
                StateError::impossible(sizes).because(Cause::UnequalHands, "")
            }
        }
    }

    /// The values of the flags that give it.
    pub(crate) fn as_json(&self) -> String {
        let trump = self.trump.map_or("NT".into(), |suit| suit.to_string());
        let trump = if G::HAS_TRUMPS { format!(r#""trump": "{trump}", "#) } else { String::new() };
        let led = self.led.map(|card| format!(r#", "led": "{card}""#)).unwrap_or_default();
        format!(r#"{{{trump}"hand": "{}", "against": "{}"{led}}}"#, self.hand, self.against)
    }

    /// The start of a trick, with `tricks` random cards of `deck` in each hand.
    pub(crate) fn dealt(
        trump: Option<G::Suit>,
        deck: Hand<G>,
        tricks: u8,
        random: &mut Random,
    ) -> Result<Self> {
        let (mut deck, held) = (Vec::from_iter(deck), usize::from(tricks));
        if 2 * held > deck.len() {
            let message = format!("a deck of {} cards has no {tricks} tricks", deck.len());
            return refuse(message);
        }
        random.shuffle_first(2 * held, &mut deck);
        let [hand, against] = [0, held].map(|at| Hand::of_distinct(&deck[at..at + held]));
        Ok(Self { trump, hand, against, led: None })
    }

    /// The trump suit, if there is one. Orko never has one.
    pub fn trump(&self) -> Option<G::Suit> {
        self.trump
    }

    #[inline(always)]
    pub(crate) fn trump_number(&self) -> Option<usize> {
        self.trump.filter(|_| G::HAS_TRUMPS).map(G::suit_number)
    }

    /// The same cards with the other player on lead, if no card has been led.
    pub fn with_other_leader(&self) -> Option<Self> {
        self.led.is_none().then_some(Self { hand: self.against, against: self.hand, ..*self })
    }

    /// The cards of the player to move.
    pub fn hand(&self) -> Hand<G> {
        self.hand
    }

    /// The cards of his opponent.
    pub fn against(&self) -> Hand<G> {
        self.against
    }

    /// The card that the opponent has led.
    pub fn led(&self) -> Option<Card<G>> {
        self.led
    }

    /// The tricks left, the current one included.
    pub fn tricks(&self) -> u8 {
        self.hand.len() as u8
    }

    /// The cards that may be played: those of the suit led if there are any, and else all.
    pub fn legal_cards(&self) -> Hand<G> {
        let following = self.led.map(|led| self.hand.of_suit(led.suit()));
        following.filter(|cards| !cards.is_empty()).unwrap_or(self.hand)
    }

    /// The position after a legal card, and whether the same player is to move in it,
    /// which he is when he has taken the trick.
    #[inline(always)]
    pub(crate) fn after(&self, card: Card<G>) -> (Position<G>, bool) {
        let rest = self.hand.without(card);
        match self.led {
            Some(led) if card.beats(led, self.trump) => {
                (Self { hand: rest, led: None, ..*self }, true)
            }
            Some(_) => (Self { hand: self.against, against: rest, led: None, ..*self }, false),
            None => (Self { hand: self.against, against: rest, led: Some(card), ..*self }, false),
        }
    }
}

impl<G: Variant> fmt::Display for Position<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [hand, against] = [self.hand, self.against]
            .map(|hand| if hand.is_empty() { "-".into() } else { hand.to_string() });
        let led = self.led.map(|card| format!(" / {card}")).unwrap_or_default();
        let trump = match self.trump {
            Some(suit) => format!("{suit} / "),
            None => if G::HAS_TRUMPS { "NT / " } else { "" }.into(),
        };
        f.pad(&format!("{trump}{hand} / {against}{led}"))
    }
}
