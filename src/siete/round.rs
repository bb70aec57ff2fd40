//! One hand in play, with every card in its place.

use super::advice::Advice;
use super::cards::{Card, Cards, KINDS};
use super::position::Position;
use super::rules::{Move, Rules};
use crate::base::random::Random;
use crate::points::values::{LIMIT, in_points};

/// A hand between the player and the bank.
#[derive(Clone)]
pub struct Round {
    rules: Rules,
    /// The next card is the last.
    deck: Vec<Card>,
    /// With the hidden card, whoever is to move.
    all: Position,
    has_bank_stood: bool,
    /// Decides between the moves of a mix.
    random: Random,
}

impl Round {
    /// Shuffles, and gives the player his first card.
    pub fn deal(rules: Rules, mut random: Random) -> Self {
        let counts = Cards::deck(rules).0;
        let mut deck = Vec::from_iter((0..KINDS).flat_map(|kind| vec![Card(kind); counts[kind]]));
        random.shuffle_first(deck.len(), &mut deck);
        let all = Position { hidden: deck.pop(), ..Position::start(None, &[]) };
        Self { rules, deck, all, has_bank_stood: false, random }
    }

    /// The player's cards in order, and the place of the hidden one among them.
    pub fn players_cards(&self) -> (Vec<Card>, usize) {
        (self.all.players_cards(self.all.hidden), self.all.shown.len())
    }

    /// In order.
    pub fn banks_cards(&self) -> &[Card] {
        &self.all.bank
    }

    /// The player's and the bank's.
    pub fn totals(&self) -> [f64; 2] {
        self.halves().map(in_points)
    }

    fn halves(&self) -> [usize; 2] {
        [&self.players_cards().0, &self.all.bank].map(|cards| Cards::of(cards).total())
    }

    /// What the side to move can see, or `None` once the hand is over.
    pub fn view(&self) -> Option<Position> {
        let is_hidden = self.all.is_banks_turn() && self.halves()[0] < LIMIT;
        let hidden = self.all.hidden.filter(|_| !is_hidden);
        self.gain().is_none().then(|| Position { hidden, ..self.all.clone() })
    }

    /// What the player has gained, in least bets, once the hand is over.
    pub fn gain(&self) -> Option<f64> {
        let prize = match self.halves() {
            [player, _] if player > LIMIT => -1.0,
            [_, bank] if bank < LIMIT && !self.has_bank_stood => return None,
            [player, bank] if (player..=LIMIT).contains(&bank) => -1.0,
            [LIMIT, _] => self.rules.prize(self.players_cards().0.len()),
            _ => 1.0,
        };
        Some(prize * self.all.stake(self.rules))
    }

    /// Makes one of the moves that the advice for [`Self::view`] lists. The bank's first card comes
    /// as soon as the player stands or has 7½.
    pub fn play(&mut self, play: Move) {
        let is_banks = self.all.is_banks_turn();
        match play {
            Move::Min | Move::Max => self.all.bet = Some(play),
            Move::Stand => self.has_bank_stood = is_banks,
            Move::Hit if is_banks => self.all.bank.extend(self.deck.pop()),
            Move::Hit => self.all.hit.extend(self.deck.pop()),
            Move::Swap => {
                let shown = self.players_cards().0;
                self.all =
                    Position { hidden: self.deck.pop(), ..Position::start(self.all.bet, &shown) };
            }
        }
        if !is_banks && (play == Move::Stand || self.halves()[0] == LIMIT) {
            self.all.bank.extend(self.deck.pop());
        }
    }

    /// One of the advised moves, each as often as its share says.
    pub fn pick(&mut self, advice: &Advice) -> Move {
        let shares = Vec::from_iter(advice.moves.iter().map(|choice| choice.share));
        advice.moves.get(self.random.weighted(&shares)).map_or(advice.best, |choice| choice.play)
    }
}
