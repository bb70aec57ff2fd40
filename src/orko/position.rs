//! The ways to make a position of Orko.

use super::cards::{Card, Hand, Orko};
use super::ranks::Ranks;
use crate::base::{Random, Result};

/// Two hands, seen by the player to move, and the card that he must answer, if any.
///
/// Written `HAND / AGAINST`, then `/ LED` if a card has been led. It also parses from a deal as
/// the judge writes it: the leader's ten cards of the twenty.
pub type Position = crate::tricks::Position<Orko>;

impl Position {
    /// The position in which `hand` is to lead, or to answer `led`.
    ///
    /// # Errors
    ///
    /// A card is in two places, or the players have unequal numbers of cards,
    /// counting `led` as the opponent's.
    pub fn new(hand: Hand, against: Hand, led: Option<Card>) -> Result<Self> {
        Self::checked(None, hand, against, led)
    }

    /// The first trick of a deal: the opponent has the rest of the deck, less `led`.
    ///
    /// # Errors
    ///
    /// A card is not in the deck, `led` is in `hand`, or `hand` is not half the deck.
    pub fn deal(ranks: Ranks, hand: Hand, led: Option<Card>) -> Result<Self> {
        hand.cards().chain(led).try_for_each(|card| ranks.check(card).map(drop))?;
        let rest = ranks.rest(hand);
        Self::new(hand, led.map_or(rest, |card| rest.without(card)), led)
    }

    /// The start of a trick, with `tricks` random cards of the deck in each hand.
    ///
    /// # Errors
    ///
    /// The deck has too few cards.
    pub fn random(ranks: Ranks, tricks: u8, random: &mut Random) -> Result<Self> {
        Self::dealt(None, ranks.cards(), tricks, random)
    }

    /// The first trick, for a hand that is known to be half of the deck.
    pub(super) fn fresh(ranks: Ranks, hand: Hand) -> Self {
        Self { trump: None, hand, against: ranks.rest(hand), led: None }
    }
}
