//! A game of Seven and a half in progress.

use std::fmt;
use std::str::FromStr;

use super::cards::{Card, Hand, LIMIT};
use super::moves::{Move, Side};
use super::state::{Deck, read_position};
use crate::base::text::words;
use crate::base::{Random, Result, StateError, as_text};

/// A hand, the deck left beside it, and all that has happened since.
/// Written `F 3 / 11 4 4 3 4 4 4 4 | 2 stand 7`.
///
/// To take a move back, keep a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    start: (Hand, Deck),
    deck: Deck,
    drawn: Vec<Card>,
    /// `None` until the player stands.
    dealers: Option<Vec<Card>>,
}

impl Round {
    /// A round in which the player holds `hand`, with `deck` left to draw.
    pub fn new(hand: Hand, deck: Deck) -> Self {
        Self { start: (hand, deck), deck, drawn: Vec::new(), dealers: None }
    }

    /// A round in which the player has been dealt a random first card from `deck`.
    ///
    /// # Errors
    ///
    /// The deck is empty.
    pub fn deal(mut deck: Deck, random: &mut Random) -> Result<Self> {
        deck.require_first_card()?;
        Ok(Self::new(Hand::new(deck.draw(random))?, deck))
    }

    /// The round of a player who got these cards from `deck`, and then stood or was bust.
    ///
    /// # Errors
    ///
    /// There is no card, or one cannot have come. The message says which, and why.
    pub fn replay(mut deck: Deck, cards: impl IntoIterator<Item = Card>) -> Result<Self> {
        let mut cards = cards.into_iter();
        let first = cards.next();
        first.map_or(Ok(()), |card| deck.take(card)).map_err(|error| error.at("card 1"))?;
        let mut round = Self::new(Hand::new(first)?, deck);
        for (number, card) in (2u64..).zip(cards) {
            round.draw(card).map_err(|error| error.at(format!("card {number}")))?;
        }
        round.dealers = round.choosing().map(|_| Vec::new());
        Ok(round)
    }

    /// The hand and the deck that it started from.
    pub fn start(&self) -> (Hand, Deck) {
        self.start
    }

    /// The cards left to draw.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The cards of one side, in the order drawn.
    pub fn cards(&self, side: Side) -> Vec<Card> {
        match side {
            Side::Player => self.start.0.cards().chain(self.drawn.iter().copied()).collect(),
            Side::Dealer => self.dealers.clone().unwrap_or_default(),
        }
    }

    /// The total of one side, which may be bust.
    pub fn total(&self, side: Side) -> f64 {
        self.halves(side) as f64 / 2.0
    }

    /// Whether one side has passed 7½.
    pub fn is_bust(&self, side: Side) -> bool {
        self.halves(side) > LIMIT
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        let side = if self.has_stood() { Side::Dealer } else { Side::Player };
        self.winner().is_none().then_some(side)
    }

    /// Who has won, or `None` while the game goes on.
    pub fn winner(&self) -> Option<Side> {
        let is_dealer_ahead = self.halves(Side::Dealer) > self.halves(Side::Player);
        if self.is_bust(Side::Player) || is_dealer_ahead && !self.is_bust(Side::Dealer) {
            return Some(Side::Dealer);
        }
        (is_dealer_ahead || self.deck.size() == 0).then_some(Side::Player)
    }

    /// Whether the game is over.
    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// The moves of the side whose turn it is. The dealer can only hit.
    pub fn legal_moves(&self) -> &'static [Move] {
        match self.turn() {
            Some(Side::Player) => &[Move::Hit, Move::Stand],
            Some(Side::Dealer) => &[Move::Hit],
            None => &[],
        }
    }

    /// Makes a move for the side whose turn it is, and gives the random card that a hit draws.
    ///
    /// # Errors
    ///
    /// The move is illegal, and the round is as it was.
    pub fn play(&mut self, option: Move, random: &mut Random) -> Result<Option<Card>> {
        if option == Move::Stand {
            return self.stand().map(|()| None);
        }
        let card = self.deck().draw(random).ok_or_else(|| self.refusal("a hit"))?;
        self.draw(card).map(|()| Some(card))
    }

    /// The dealer's step: he draws a random card. `None` if it is not his turn.
    pub fn dealer_draws(&mut self, random: &mut Random) -> Option<Card> {
        self.turn().filter(|&side| side == Side::Dealer)?;
        self.play(Move::Hit, random).ok()?
    }

    /// A hit that draws this very card, for the side whose turn it is.
    ///
    /// # Errors
    ///
    /// The game is over, or the deck lacks the card.
    pub fn draw(&mut self, card: Card) -> Result {
        self.turn().ok_or_else(|| self.refusal(&format!("\"{card}\"")))?;
        self.deck.take(card)?;
        self.dealers.as_mut().unwrap_or(&mut self.drawn).push(card);
        Ok(())
    }

    /// The player stands.
    ///
    /// # Errors
    ///
    /// It is not his turn.
    pub fn stand(&mut self) -> Result {
        self.choosing().ok_or_else(|| self.refusal("standing"))?;
        self.dealers = Some(Vec::new());
        Ok(())
    }

    pub(super) fn has_stood(&self) -> bool {
        self.dealers.is_some()
    }

    /// The player's cards since the start.
    pub(super) fn drawn(&self) -> &[Card] {
        &self.drawn
    }

    /// The player's hand, if it is his turn.
    pub(crate) fn choosing(&self) -> Option<Hand> {
        self.turn().filter(|&side| side == Side::Player)?;
        self.drawn.iter().try_fold(self.start.0, |hand, &card| hand.with(card))
    }

    fn halves(&self, side: Side) -> usize {
        let (held, drawn) = match side {
            Side::Player => (self.start.0.halves(), &self.drawn[..]),
            Side::Dealer => (0, self.dealers.as_deref().unwrap_or_default()),
        };
        held + drawn.iter().map(|card| card.halves()).sum::<usize>()
    }

    fn refusal(&self, what: &str) -> StateError {
        let reason = match self.turn() {
            Some(_) => "the player has stood, and the dealer must draw".into(),
            None if self.is_bust(Side::Player) => {
                format!("the player is bust with {}", self.total(Side::Player))
            }
            None if self.deck.size() == 0 => "the deck has run out".into(),
            None => "the game is over".into(),
        };
        StateError::impossible(format!("{what} comes too late: {reason}"))
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} / {} |", self.start.0, self.start.1)?;
        self.drawn.iter().try_for_each(|card| write!(f, " {card}"))?;
        let Some(dealers) = &self.dealers else { return Ok(()) };
        write!(f, " {}", Move::Stand)?;
        dealers.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl FromStr for Round {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let (start, events) = text.split_once('|').unwrap_or((text, ""));
        let (hand, deck) = read_position(start)?;
        words(events).try_fold(Self::new(hand, deck), |mut round, word| {
            match word.parse() {
                Ok(Move::Stand) => round.stand()?,
                _ => round.draw(word.parse()?)?,
            }
            Ok(round)
        })
    }
}

as_text!(Round);
