//! What either side should do, read from a strategy.

use serde::{Deserialize, Serialize};

use super::cards::{ByCard, Card, Cards, KINDS, certainly, hands, number};
use super::moves::Move;
use super::position::Position;
use super::showdown::{Showdown, gain_of_shown, shown};
use super::strategy::{Node, Strategy, real};
use crate::base::Random;
use crate::points::values::{LIMIT, in_points};

/// One move that the side to move has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// How much of the time to play it, from 0 to 1.
    pub share: f64,
    /// What the side then gains on average, in least bets.
    pub gain: f64,
}

/// A card that the bank takes the hidden one to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Belief {
    /// The card.
    pub card: Card,
    /// Its chance if the player follows the advice, given the bank's own cards too.
    pub chance: f64,
}

impl Belief {
    /// Each card that has a chance.
    pub(super) fn all(chances: &ByCard) -> Vec<Self> {
        let all = (0..KINDS).map(|card| Self { card: Card(card), chance: chances[card] });
        all.filter(|it| it.chance > 0.0).collect()
    }
}

/// What to do in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The total of the side to move.
    pub total: f64,
    /// The move with the largest share.
    pub best: Move,
    /// All its moves. At 7½ it can only stand.
    pub moves: Vec<Choice>,
    /// For the bank, each card that the hidden one can be. For the player it is empty.
    #[serde(default)]
    pub hidden: Vec<Belief>,
}

impl Advice {
    pub(super) fn new(total: f64, moves: Vec<Choice>, hidden: Vec<Belief>) -> Self {
        let best = moves.iter().rev().max_by(|a, b| a.share.total_cmp(&b.share));
        Self { total, best: best.map_or(Move::Stand, |choice| choice.play), moves, hidden }
    }

    /// What the side gains by playing each move as often as its share says.
    pub(super) fn gain(&self) -> f64 {
        self.moves.iter().map(|it| it.share * it.gain).sum()
    }

    /// With the whole share for the first move that gains most.
    pub(super) fn unmixed(mut self) -> Self {
        let most = self.moves.iter().map(|choice| choice.gain).fold(f64::MIN, f64::max);
        let best = self.moves.iter().position(|choice| choice.gain >= most - 1e-12);
        for (at, choice) in self.moves.iter_mut().enumerate() {
            choice.share = f64::from(Some(at) == best);
        }
        Self::new(self.total, self.moves, self.hidden)
    }

    /// One of the moves, each as often as its share says.
    pub fn pick(&self, random: &mut Random) -> Move {
        let shares = Vec::from_iter(self.moves.iter().map(|choice| choice.share));
        self.moves.get(random.weighted(&shares)).map_or(self.best, |choice| choice.play)
    }
}

impl Strategy {
    /// The position must have passed its check.
    pub fn advise(&self, position: &Position) -> Advice {
        match &position.by_bets(self.rules)[..] {
            [least, largest] => self.advise_between(position, [least, largest]),
            only => self.advise_one_bet(&only[0].1),
        }
    }

    /// The bank takes a bet between the least and the largest for one of them, once for the whole
    /// hand. So each of its two answers counts by how often it would have come to the bank's cards.
    fn advise_between(&self, position: &Position, bets: [&(f64, Position); 2]) -> Advice {
        let comes = |(chance, it): &(f64, Position)| {
            if !it.hides_a_card() {
                return *chance;
            }
            let stands = self.node(it.bet, it).stands();
            chance
                * Showdown::new(self.rules, it.open()).orders(&stands)[number(self.rules, &it.bank)]
        };
        let weights =
            Some(bets.map(comes)).filter(|&it| it != [0.0; 2]).unwrap_or(bets.map(|it| it.0));
        let mixed = |least: f64, largest: f64| {
            (weights[0] * least + weights[1] * largest) / (weights[0] + weights[1])
        };
        let [mut advice, other] = bets.map(|(_, it)| self.advise_one_bet(it));
        let (stake, most) = (position.stake(self.rules), f64::from(self.rules.max_bet()));
        let of_mix = stake * mixed(advice.gain(), other.gain() / most);
        for (own, other) in advice.moves.iter_mut().zip(other.moves) {
            own.share = mixed(own.share, other.share);
            // No one belief fits both answers, so a move that either plays has the gain of the mix.
            let is_played = position.is_banks_turn() && own.share > 0.0;
            own.gain = if is_played { of_mix } else { stake * mixed(own.gain, other.gain / most) };
        }
        for (own, other) in advice.hidden.iter_mut().zip(other.hidden) {
            own.chance = mixed(own.chance, other.chance);
        }
        let advice = Advice::new(advice.total, advice.moves, advice.hidden);
        if position.is_banks_turn() { advice } else { advice.unmixed() }
    }

    fn advise_one_bet(&self, position: &Position) -> Advice {
        let (own, (mut moves, hidden)) = if position.is_banks_turn() {
            (Cards::of(&position.bank), self.banks_moves(position))
        } else {
            (position.held(), (self.players_moves(position), Vec::new()))
        };
        let total = own.total();
        moves.truncate(if total == LIMIT { 1 } else { moves.len() });
        moves.iter_mut().for_each(|choice| choice.gain *= position.stake(self.rules));
        Advice::new(in_points(total), moves, hidden)
    }

    fn players_moves(&self, position: &Position) -> Vec<Choice> {
        let (cards, card) = (position.held(), position.hidden.map_or(0, |card| card.0));
        if cards.total() == LIMIT {
            return vec![Choice {
                play: Move::Stand,
                share: 1.0,
                gain: gain_of_shown(self.rules, cards),
            }];
        }
        if position.bet.is_none() && self.rules.max_bet() > 1 {
            let choice = |(bet, stake): (Option<Move>, f64)| {
                let gain = stake * self.node(bet, position).hidden[card].gain();
                Some(Choice { play: bet?, share: self.shares_of(bet)[card], gain })
            };
            return self.rules.bets().into_iter().filter_map(choice).collect();
        }
        let hidden = self.node(position.bet, position).hidden[card];
        let moves = self.rules.moves().iter().zip(hidden.shares).zip(hidden.gains);
        moves
            .map(|((&play, share), gain)| Choice { play, share: real(share), gain: real(gain) })
            .collect()
    }

    fn banks_moves(&self, position: &Position) -> (Vec<Choice>, Vec<Belief>) {
        let (hand, cards) = (number(self.rules, &position.bank), position.held());
        let (showdown, belief, stands, prize) = if position.hidden.is_some() {
            let (showdown, belief) = shown(self.rules, cards);
            let stands = showdown.best_reply(&belief);
            (showdown, belief, stands, self.rules.prize(cards.len()))
        } else {
            let node = self.node(position.bet, position);
            (Showdown::new(self.rules, cards), node.belief(), node.stands(), 1.0)
        };
        let wins = showdown.chances_of_winning(&belief, &stands)[hand];
        let moves =
            [(Move::Stand, stands[hand]), (Move::Hit, 1.0 - stands[hand])].into_iter().zip(wins);
        let moves = moves.map(|((play, share), wins)| Choice {
            play,
            share,
            gain: wins * (1.0 + prize) - prize,
        });
        let chances = match position.hidden {
            Some(shown) => certainly(shown.0),
            None => showdown.belief_with(&belief, hand),
        };
        (moves.collect(), Belief::all(&chances))
    }

    /// The bank's chance of winning with each hand, by standing and by drawing.
    pub fn banks_chances(&self, node: &Node) -> Vec<[f64; 2]> {
        self.showdown(node).chances_of_winning(&node.belief(), &node.stands())
    }

    pub(super) fn showdown(&self, node: &Node) -> Showdown {
        Showdown::new(self.rules, hands(self.rules)[usize::from(node.open)].cards)
    }
}
