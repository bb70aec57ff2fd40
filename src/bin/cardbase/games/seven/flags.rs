//! The flags that give a hand and a deck.

use cardbase::seven::{Deck, Hand};

use crate::flag::{DECK, HAND};
use crate::shell::args::Args;
use crate::shell::failure::Failure;

pub fn deck(args: &Args) -> Result<Option<Deck>, Failure> {
    Ok(args.text(DECK).map(|counts| counts.parse()).transpose()?)
}

/// The deck before the first card.
pub fn whole_deck(args: &Args) -> Result<Deck, Failure> {
    Ok(deck(args)?.unwrap_or(Deck::FULL))
}

/// `--hand`, if it is given, and the deck that is left beside it.
pub fn hand_and_deck(args: &Args) -> Result<Option<(Hand, Deck)>, Failure> {
    let (deck, Some(cards)) = (deck(args)?, args.text(HAND)) else { return Ok(None) };
    let hand = cards.parse()?;
    Ok(Some((hand, deck.map_or_else(|| Deck::FULL.without(&hand), Ok)?)))
}
