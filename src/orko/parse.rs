//! Cards, hands and positions as people type them.

use super::cards::{Card, Colour, Hand, Orko};
use super::position::Position;
use super::ranks::Ranks;
use crate::base::text::{quote, whole_number, words};
use crate::base::{Result, StateError};
use crate::tricks::Notation;
use crate::tricks::notation::{VOIDS, only_card};

fn is_void(word: &str) -> bool {
    word.strip_prefix(VOIDS) == Some("")
}

/// What a word is, on its own.
enum Word {
    Card(Card),
    /// The values that follow are of this colour.
    Colour(Colour),
    Value(u8),
    Void,
}

impl Word {
    fn spelled(word: &str) -> Option<Self> {
        let value = |digits: &str| whole_number(digits)?.try_into().ok().filter(|&value| value > 0);
        let value_first = || {
            let (digits, letter) = word.split_at(word.find(char::is_alphabetic)?);
            Some(Card { suit: Colour::spelled(letter)?, value: value(digits)? })
        };
        let card = Card::spelled(word).filter(|card| card.value > 0).or_else(value_first);
        card.map(Self::Card)
            .or_else(|| value(word).map(Self::Value))
            .or_else(|| is_void(word).then_some(Self::Void))
            .or_else(|| Colour::spelled(word.trim_end_matches(':')).map(Self::Colour))
    }
}

impl Ranks {
    /// Reads this deck's cards in the order given: as `G1` or `1G`, or by colour, as in
    /// `R 1 3 5 Y 2`, with `-` for none.
    ///
    /// # Errors
    ///
    /// A card is mistyped or not in this deck, or a value could belong to either of two colours.
    pub fn read_cards(self, text: &str) -> Result<Vec<Card>> {
        let (mut cards, mut heading) = (Vec::new(), None);
        let mut words = words(text).map(|word| (word, Word::spelled(word))).peekable();
        while let Some((word, meaning)) = words.next() {
            match (meaning, heading.take()) {
                (Some(Word::Card(card)), _) => cards.push(self.check(card)?),
                (Some(Word::Value(value)), Some(colour)) => {
                    cards.push(self.check(Card { suit: colour, value })?);
                    heading = Some(colour);
                }
                (Some(Word::Value(_)), None) => {
                    return Err(StateError::malformed(format!(
                        "expected a card, found {}, whose colour is unclear; write R1 R3 or R 1 3",
                        quote(word)
                    )));
                }
                (Some(Word::Colour(colour)), _) => match words.peek() {
                    Some((_, Some(Word::Value(_) | Word::Void) | None)) => heading = Some(colour),
                    // In `R 1 3 G`, the 3 may be green.
                    _ => {
                        return Err(StateError::malformed(format!(
                            "expected values after the colour {}; \
                             write {colour} 1 3, or {colour} - for none",
                            quote(word)
                        )));
                    }
                },
                (Some(Word::Void), _) => {}
                (None, _) => cards.push(self.read_judges_card(word)?),
            }
        }
        Ok(cards)
    }

    /// Reads a hand of this deck's cards, such as `G1 G3 B2`, in any form of [`Self::read_cards`].
    ///
    /// # Errors
    ///
    /// A card is mistyped, given twice, or not in this deck.
    pub fn read_hand(self, text: &str) -> Result<Hand> {
        Hand::new(self.read_cards(text)?)
    }

    /// Reads one of this deck's cards.
    ///
    /// # Errors
    ///
    /// The card is mistyped or not in this deck.
    pub fn read_card(self, text: &str) -> Result<Card> {
        only_card(&self.read_cards(text)?, text)
    }

    /// Reads `HAND [/ AGAINST [/ LED]]`. If `AGAINST` is left out or blank, it is the rest of this
    /// deck, unless the hand is on its last card.
    ///
    /// # Errors
    ///
    /// A card is mistyped or not in this deck, or the cards make no position.
    pub fn read_position(self, text: &str) -> Result<Position> {
        let mut parts = text.split('/').map(|part| words(part).next().map(|_| part));
        let hand = self.read_hand(parts.next().flatten().unwrap_or(""))?;
        let (against, led) = (parts.next(), parts.next().flatten());
        if parts.next().is_some() {
            return Err(StateError::malformed(
                "expected HAND / AGAINST / LED, found a third \"/\"",
            ));
        }
        let led = led.filter(|led| !is_void(led.trim()));
        let led = led.map(|card| self.read_card(card)).transpose()?;
        match against {
            Some(Some(cards)) => Position::new(hand, self.read_hand(cards)?, led),
            Some(None) if hand.len() <= 1 => Position::new(hand, Hand::default(), led),
            _ => Position::deal(self, hand, led),
        }
    }
}

impl Notation for Orko {
    fn read_cards(text: &str) -> Result<Vec<Card>> {
        Ranks::MOST.read_cards(text)
    }

    fn read_position(text: &str) -> Result<Position> {
        let has_both_hands = text.split('/').nth(1).is_some_and(|part| words(part).count() > 0);
        if has_both_hands { Ranks::MOST } else { Ranks::JUDGE }.read_position(text)
    }

    fn flags(Position { hand, against, .. }: &Position) -> String {
        format!("--ranks 13 --hand \"{hand}\" --against \"{against}\"")
    }
}
