//! A game in progress.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::hand::Hand;
use super::notation::{Notation, read_play};
use super::position::Position;
use crate::base::text::one_of;
use crate::base::{Result, StateError, as_name, as_text, refuse};

/// One of the two players. Written `hand` or `against`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The player to move in the position that was asked about, or that a round started from.
    Hand,
    /// His opponent.
    Against,
}

impl Side {
    /// His opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Hand { Self::Against } else { Self::Hand }
    }
}

as_name!(Side);

impl FromStr for Side {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        one_of(word, &[Self::Hand, Self::Against])
    }
}

/// One trick of a line or a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Trick<G: Notation> {
    /// Who leads.
    pub leader: Side,
    /// The card led.
    pub lead: Card<G>,
    /// The card played to it.
    pub reply: Card<G>,
    /// Who takes the trick.
    pub winner: Side,
}

impl<G: Notation> Trick<G> {
    /// Whether a trump took it from a card of another suit.
    pub fn is_ruffed(&self, trump: Option<G::Suit>) -> bool {
        Some(self.reply.suit()) == trump && self.lead.suit() != self.reply.suit()
    }
}

/// A position and the cards played from it. Written `R1 R3 / R2 G1 | R3 R2`.
///
/// To take a move back, keep a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<G: Notation> {
    start: Position<G>,
    position: Position<G>,
    mover: Side,
    tricks: Vec<Trick<G>>,
}

impl<G: Notation> Round<G> {
    /// A round in which [`Side::Hand`] is to move in `start`.
    pub fn new(start: Position<G>) -> Self {
        Self { start, position: start, mover: Side::Hand, tricks: Vec::new() }
    }

    /// The round in which these cards have been played.
    ///
    /// # Errors
    ///
    /// A card is illegal. The message says which, in what trick, and why.
    pub fn replay(start: Position<G>, cards: impl IntoIterator<Item = Card<G>>) -> Result<Self> {
        let mut round = Self::new(start);
        for (number, card) in (1u64..).zip(cards) {
            let trick = round.tricks.len() + 1;
            round.play(card).map_err(|error| error.at(format!("card {number} (trick {trick})")))?;
        }
        Ok(round)
    }

    /// The position that it started from.
    pub fn start(&self) -> Position<G> {
        self.start
    }

    /// The position now, seen by the player to move.
    pub fn position(&self) -> Position<G> {
        self.position
    }

    /// Who is to move, or `None` once the last trick is over.
    pub fn turn(&self) -> Option<Side> {
        (!self.is_over()).then_some(self.mover)
    }

    /// Whether all cards have been played.
    pub fn is_over(&self) -> bool {
        self.position.hand.is_empty()
    }

    /// The cards that a player still holds.
    pub fn hand(&self, side: Side) -> Hand<G> {
        if side == self.mover { self.position.hand } else { self.position.against }
    }

    /// The cards that may be played now.
    pub fn legal_cards(&self) -> Hand<G> {
        self.position.legal_cards()
    }

    /// Plays a card for the player to move, and gives the trick that it completes, if any.
    ///
    /// # Errors
    ///
    /// The card is illegal. The message says why, and the round is as it was.
    pub fn play(&mut self, card: Card<G>) -> Result<Option<Trick<G>>> {
        let Position { hand, against, led, .. } = self.position;
        let fault = match led {
            _ if self.legal_cards().contains(card) => return Ok(self.play_legal(card)),
            _ if self.is_over() => "comes after the last trick".into(),
            Some(led) if hand.contains(card) => {
                format!("does not follow {led}: the legal cards are {}", self.legal_cards())
            }
            _ if against.contains(card) => "is in the other hand, whose turn it is not".into(),
            _ if led == Some(card) || self.played().any(|played| played == card) => {
                "has been played already".into()
            }
            _ => "is in neither hand".to_owned(),
        };
        refuse(format!("\"{card}\" {fault}"))
    }

    pub(crate) fn play_legal(&mut self, card: Card<G>) -> Option<Trick<G>> {
        let (led, leader) = (self.position.led, self.mover.other());
        let (next, takes) = self.position.after(card);
        (self.position, self.mover) = (next, if takes { self.mover } else { leader });
        let trick = led.map(|lead| Trick { leader, lead, reply: card, winner: self.mover });
        self.tricks.extend(trick);
        trick
    }

    /// The tricks that are complete.
    pub fn tricks(&self) -> &[Trick<G>] {
        &self.tricks
    }

    /// How many of them a player has taken.
    pub fn taken(&self, side: Side) -> u8 {
        self.tricks.iter().filter(|trick| trick.winner == side).count() as u8
    }

    /// The tricks that a player has ended with, once the game is over.
    pub fn result(&self, side: Side) -> Option<u8> {
        self.is_over().then(|| self.taken(side))
    }

    /// The cards played since the start, in order.
    pub fn played(&self) -> impl Iterator<Item = Card<G>> {
        let cards = self.tricks.iter().flat_map(|trick| [trick.lead, trick.reply]);
        cards.chain(self.position.led).skip(self.start.led.iter().count())
    }

    /// The final tricks of [`Side::Hand`], if the player to move takes `tricks` from now on.
    pub(super) fn total_if(&self, tricks: u8) -> u8 {
        let rest = if self.mover == Side::Hand { tricks } else { self.position.tricks() - tricks };
        self.taken(Side::Hand) + rest
    }
}

/// The start of the whole game in which these cards were played. They need not have been legal.
pub fn start_of_play<G: Notation>(
    trump: Option<G::Suit>,
    cards: &[Card<G>],
) -> Result<Position<G>> {
    let (tricks @ [_, ..], []) = cards.as_chunks() else {
        let count = cards.len();
        let message =
            format!("a whole game has two cards in each trick, but this has {count} in all");
        return refuse(message);
    };
    Hand::new(cards.iter().copied())?;
    let (mut hands, mut leader) = ([Hand::default(); 2], 0);
    for &[lead, reply] in tricks {
        hands[leader] = hands[leader].with(lead);
        hands[1 - leader] = hands[1 - leader].with(reply);
        leader ^= usize::from(reply.beats(lead, trump));
    }
    Position::checked(trump, hands[0], hands[1], None)
}

impl<G: Notation> fmt::Display for Round<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} |", self.start)?;
        self.played().try_for_each(|card| write!(f, " {card}"))
    }
}

impl<G: Notation> FromStr for Round<G> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let (start, played) = text.split_once('|').unwrap_or((text, ""));
        Self::replay(start.parse()?, read_play(played)?)
    }
}

as_text!(Round, G: Notation);
