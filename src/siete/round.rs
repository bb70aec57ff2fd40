//! One hand in play, with every card in its place.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cards::{Card, Cards};
use super::moves::Move;
use super::position::Position;
use super::rules::Rules;
use crate::base::text::{choices, words};
use crate::base::{Random, Result, StateError, as_text, refuse};
use crate::points::values::{LIMIT, in_points};

/// One of the two who play a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    Player,
    Bank,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Player { Self::Bank } else { Self::Player }
    }
}

/// A hand between the player and the bank. To take a move back, keep a clone.
///
/// It is written `RULES / DECK | MOVES`, with the whole deck from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    deck: Vec<Card>,
    played: Vec<Move>,
    /// With the hidden card, whoever is to move.
    all: Position,
    has_bank_stood: bool,
}

impl Round {
    /// Shuffles, and gives the player his first card.
    pub fn deal(rules: Rules, random: &mut Random) -> Self {
        let mut deck = Cards::deck(rules).listed();
        random.shuffle_first(deck.len(), &mut deck);
        Self::new(rules, deck.into_iter().rev().collect())
    }

    fn new(rules: Rules, deck: Vec<Card>) -> Self {
        let all = Position { hidden: deck.first().copied(), ..Position::start(None, &[]) };
        Self { rules, deck, played: Vec::new(), all, has_bank_stood: false }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards of one side in order, the hidden one included.
    pub fn cards(&self, side: Side) -> Vec<Card> {
        if side == Side::Bank { self.all.bank.clone() } else { self.all.known_cards() }
    }

    /// The place of the hidden card among the player's.
    pub fn hidden_place(&self) -> usize {
        self.all.shown.len()
    }

    /// Whether a side has a card that the other has not seen. A bust or a 7½ is shown.
    pub fn hides(&self, side: Side) -> bool {
        side == Side::Player && self.halves(side) < LIMIT
    }

    /// The total of one side, which may be bust.
    pub fn total(&self, side: Side) -> f64 {
        in_points(self.halves(side))
    }

    fn halves(&self, side: Side) -> usize {
        Cards::of(&self.cards(side)).total()
    }

    /// Who is to move, or `None` once the hand is over.
    pub fn turn(&self) -> Option<Side> {
        let side = if self.all.is_banks_turn() { Side::Bank } else { Side::Player };
        self.result(side).is_none().then_some(side)
    }

    /// What the side to move can see, or `None` once the hand is over.
    pub fn view(&self) -> Option<Position> {
        let is_hidden = self.hides(self.turn()?.other());
        Some(Position { hidden: self.all.hidden.filter(|_| !is_hidden), ..self.all.clone() })
    }

    /// What a side has gained, in least bets, once the hand is over.
    pub fn result(&self, side: Side) -> Option<i32> {
        let prize = match [Side::Player, Side::Bank].map(|side| self.halves(side)) {
            [player, _] if player > LIMIT => -1.0,
            [_, bank] if bank < LIMIT && !self.has_bank_stood => return None,
            _ => -self.rules.settle(&self.all.bank, &self.all.known_cards()),
        };
        Some(
            (prize * self.all.stake(self.rules)) as i32 * if side == Side::Player { 1 } else { -1 },
        )
    }

    /// Why the hand was won, once it is over.
    pub(crate) fn ending(&self) -> Option<&'static str> {
        let [player, bank] = [Side::Player, Side::Bank].map(|side| self.halves(side));
        Some(match self.result(Side::Player)? {
            _ if player.max(bank) > LIMIT => "bust",
            _ if player != bank => "higher",
            1.. => "royal",
            _ => "tie",
        })
    }

    pub(crate) fn is_doubled(&self) -> bool {
        self.result(Side::Player).is_some_and(|gain| f64::from(gain) > self.all.stake(self.rules))
    }

    /// The moves of the side to move.
    pub fn legal_moves(&self) -> &'static [Move] {
        match self.turn() {
            Some(Side::Player) if self.all.bet.is_none() && self.rules.max_bet() > 1 => {
                &[Move::Min, Move::Max]
            }
            Some(Side::Player) => self.rules.moves(),
            Some(Side::Bank) => &[Move::Stand, Move::Hit],
            None => &[],
        }
    }

    /// Makes a move. The bank's first card comes as soon as the player stands or has 7½.
    ///
    /// # Errors
    ///
    /// The move is illegal, and the round is as it was.
    pub fn play(&mut self, play: Move) -> Result {
        let (legal, is_banks) = (self.legal_moves(), self.all.is_banks_turn());
        match play {
            _ if legal.is_empty() => return refuse("the hand is over"),
            _ if !legal.contains(&play) => {
                return Err(StateError::unexpected(&play.to_string(), choices(legal)));
            }
            Move::Min | Move::Max => self.all.bet = Some(play),
            Move::Stand => self.has_bank_stood = is_banks,
            Move::Hit if is_banks => self.all.bank.extend(self.next_card()),
            Move::Hit => self.all.hit.extend(self.next_card()),
            Move::Swap => self.all = self.all.swapped(self.all.hidden, self.next_card()),
        }
        if !is_banks && (play == Move::Stand || self.halves(Side::Player) == LIMIT) {
            self.all.bank.extend(self.next_card());
        }
        self.played.push(play);
        Ok(())
    }

    fn next_card(&self) -> Option<Card> {
        self.deck.get(self.cards(Side::Player).len() + self.all.bank.len()).copied()
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} /", self.rules)?;
        self.deck.iter().try_for_each(|card| write!(f, " {card}"))?;
        f.write_str(" |")?;
        self.played.iter().try_for_each(|play| write!(f, " {play}"))
    }
}

impl FromStr for Round {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.splitn(3, ['/', '|']);
        let [rules, deck, moves] = [(); 3].map(|()| parts.next().unwrap_or(""));
        let mut round =
            Self::new(rules.parse()?, words(deck).map(str::parse).collect::<Result<_, _>>()?);
        if Cards::of(&round.deck) != Cards::deck(round.rules) {
            return refuse("the cards are not the deck of these rules");
        }
        words(moves).try_for_each(|word| round.play(word.parse()?)).map(|()| round)
    }
}

as_text!(Round);
