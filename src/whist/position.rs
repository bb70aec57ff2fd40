//! The ways to make a position of whist.

use super::cards::{Card, Hand, Suit, Whist};
use crate::base::{Random, StateError};
use crate::tricks::limits::MOST_RANKS;

/// The trump suit, two hands seen by the player to move, and the card that he must answer, if any.
///
/// Written `TRUMP / HAND / AGAINST`, then `/ LED` if a card has been led. `NT` is no trumps.
pub type Position = crate::tricks::Position<Whist>;

impl Position {
    /// The position in which `hand` is to lead, or to answer `led`.
    ///
    /// # Errors
    ///
    /// A card is in two places, or the players have unequal numbers of cards,
    /// counting `led` as the opponent's.
    #[inline]
    pub fn new(
        trump: Option<Suit>,
        hand: Hand,
        against: Hand,
        led: Option<Card>,
    ) -> Result<Self, StateError> {
        Self::checked(trump, hand, against, led)
    }

    /// The start of a trick, with `tricks` random cards in each hand.
    ///
    /// # Errors
    ///
    /// There are more than 26 tricks.
    pub fn random(
        trump: Option<Suit>,
        tricks: u8,
        random: &mut Random,
    ) -> Result<Self, StateError> {
        Self::dealt(trump, Hand::deck(MOST_RANKS as u8), tricks, random)
    }
}
