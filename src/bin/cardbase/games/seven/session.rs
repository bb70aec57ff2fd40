//! A game of Seven and a half against the dealer.

use cardbase::Random;
use cardbase::seven::{self, Card, Deck, Move, Round, Side};

use super::flags::{hand_and_deck, whole_deck};
use crate::dialogue::session::{Reviewed, Session, Turn};
use crate::screens::paint::{Ink, paint};
use crate::screens::seven::{WHOSE_RULES, advice, deck_rows, listed, review};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::shell::quote::quote;

const RULES: &str = "\
Seven and a half. Draw cards for a high total, but over 7.5 you are bust and
lose. A number card counts its number, and a face card, F, one half. When you
stand, the dealer draws until ahead of you. You win if the dealer goes bust.";
const BEST_TOTAL: f64 = 7.5;

#[derive(Clone)]
pub struct SevenSession {
    replay: String,
    /// Undo takes this back too, so that the deck keeps its order.
    random: Random,
    round: Round,
}

impl SevenSession {
    pub fn new(args: &Args, seed: u64) -> Result<Self, Failure> {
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
        let who = if side == Side::Player { "You drew" } else { "The dealer drew" };
        let bust = if self.round.is_bust(side) { ", which is over 7.5" } else { "" };
        format!("{who} {card}, for a total of {}{bust}.", self.round.total(side))
    }
}

impl Session for SevenSession {
    fn rules(&self) -> String {
        format!("{RULES}\n{WHOSE_RULES}\n\nType h (hit) to draw a card, or s (stand) to stop.")
    }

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

    fn turn(&self) -> Option<Turn> {
        self.round.turn()?;
        let (cards, total) =
            (listed(&self.round.cards(Side::Player)), self.round.total(Side::Player));
        let deck = deck_rows(&self.round.deck());
        Some(Turn {
            view: format!("{deck}\nYou hold {}, for a total of {total}.", paint(Ink::Bold, cards)),
            question: "Hit or stand?".into(),
            forced: (total == BEST_TOTAL)
                .then(|| ("No total is better than 7.5.", Move::Stand.to_string())),
        })
    }

    fn make(&mut self, typed: &str) -> Result<String, String> {
        let no_move =
            |_| format!("{} is no move. Type h to hit, s to stand, or help.", quote(typed));
        let option = typed.parse().map_err(no_move)?;
        Ok(match self.round.play(option, &mut self.random).map_err(|why| why.to_string())? {
            Some(card) => self.news(Side::Player, card),
            None => format!("You stood on {}.", self.round.total(Side::Player)),
        })
    }

    fn hint(&self) -> Result<String, Failure> {
        let verdict = |advice: seven::Advice| advice::verdict(&advice.choice);
        Ok(self.round.advise().map(verdict).unwrap_or_default())
    }

    fn review(&self) -> Result<Reviewed, Failure> {
        let review = seven::review(&self.round);
        Ok(Reviewed {
            mistakes: review::mistakes(&review),
            text: review::text(&self.round, &review, false),
            is_won: self.round.winner() == Some(Side::Player),
            given_away: review.lost(),
            gain: 0.0,
        })
    }

    fn describe_loss(chance: f64) -> String {
        if chance > 0.0 {
            format!("chances of {}", review::loss(chance))
        } else {
            "no chances".into()
        }
    }

    fn replay(&self) -> String {
        self.replay.clone()
    }
}
