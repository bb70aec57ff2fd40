//! A game of Seven and a half against the dealer.

use cardbase::seven::{self, Card, Deck, Round, Side};
use cardbase::{Random, StateError};

use super::flags::{hand_and_deck, whole_deck};
use crate::dialogue::session::{self, Session};
use crate::screens::padded_percent;
use crate::screens::paint::{Ink, paint};
use crate::screens::seven::{advice, listed, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

#[derive(Clone)]
pub struct SevenSession {
    replay: String,
    /// Undo takes this back too, so that the deck keeps its order.
    random: Random,
    round: Round,
}

impl SevenSession {
    pub fn new(args: &Args) -> Result<Self, Failure> {
        let seed = session::seed(args)?;
        let mut random = Random::new(seed);
        let (round, flags) = match (hand_and_deck(args)?, whole_deck(args)?) {
            (Some((hand, deck)), _) => {
                (Round::new(hand, deck), format!(" --hand \"{hand}\" --deck \"{deck}\""))
            }
            (None, Deck::FULL) => (Round::deal(Deck::FULL, &mut random)?, String::new()),
            (None, deck) => (Round::deal(deck, &mut random)?, format!(" --deck \"{deck}\"")),
        };
        Ok(Self { replay: format!("seven --seed {seed}{flags}"), random, round })
    }

    fn news(&self, side: Side, card: Card) -> String {
        let who = if side == Side::Player { "You draw" } else { "The dealer draws" };
        let bust = if self.round.is_bust(side) { ", bust" } else { "" };
        format!("{who} {card}: total {}{bust}.", self.round.total(side))
    }
}

impl Session for SevenSession {
    const MOVES: &str = "hit or stand";

    fn advance(&mut self) -> Result<(), Failure> {
        while let Some(card) = self.round.dealer_draws(&mut self.random) {
            say(self.news(Side::Dealer, card))?;
        }
        let is_bust = [Side::Player, Side::Dealer].into_iter().any(|side| self.round.is_bust(side));
        match self.round.winner() {
            None => Ok(()),
            Some(Side::Dealer) => say(paint(Ink::Red, "The dealer wins.")),
            Some(Side::Player) if is_bust => say(paint(Ink::Green, "You win.")),
            Some(Side::Player) => say(paint(Ink::Green, "The deck has run out. You win.")),
        }
    }

    fn view(&self) -> Option<String> {
        self.round.turn()?;
        let (cards, total) =
            (listed(&self.round.cards(Side::Player)), self.round.total(Side::Player));
        Some(format!(
            "\nHand   {} (total {total})\nDeck   {}",
            paint(Ink::Bold, cards),
            self.round.deck()
        ))
    }

    fn make(&mut self, typed: &str) -> Result<Option<String>, StateError> {
        let card = self.round.play(typed.parse()?, &mut self.random)?;
        Ok(card.map(|card| self.news(Side::Player, card)))
    }

    fn hint(&self) -> Result<String, Failure> {
        let choice = self.round.advise().map(|advice| advice.choice);
        Ok(choice.map(|choice| advice::verdict(&choice, padded_percent)).unwrap_or_default())
    }

    fn review(&self) -> Result<String, Failure> {
        Ok(review::text(&self.round, &seven::review(&self.round)))
    }

    fn replay(&self) -> String {
        self.replay.clone()
    }
}
