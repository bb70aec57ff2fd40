//! Rules that a person can learn, and exactly what they give away.

use serde::Serialize;

use super::cards::{ByCard, Card, Cards, Hand, KINDS, WILD, by_card, dot, hands};
use super::position::Position;
use super::replies::play;
use super::rules::Move;
use super::showdown::Showdown;
use super::strategy::{Node, Strategy, real, stored};
use crate::points::values::{LIMIT, in_points};

/// Every move counts as made at least this often, so that every total gets a rule.
const SLIP: f64 = 1e-6;

/// The best start with one first card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FirstCard {
    /// The card.
    pub card: Card,
    /// The chance of getting it.
    pub chance: f64,
    /// The bet with the largest share, if the bets differ.
    pub bet: Option<Move>,
    /// The move with the largest share after that bet.
    pub best: Move,
    /// What a perfect player gains with it on average, in least bets.
    pub gain: f64,
}

/// How many least bets a side gives away in an average hand, if it keeps to a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Loss {
    /// Against perfect play.
    pub perfect: f64,
    /// Against the best reply to the chart, which is the most that it can be.
    pub worst: f64,
}

/// Simple rules for both sides, with no mixing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chart {
    /// The player's start.
    pub first: Vec<FirstCard>,
    /// His move with each later total.
    pub later: Vec<(f64, Move)>,
    /// His move with the wild card among several, if the rules have one.
    pub with_wild: Option<Move>,
    /// For each total of his open cards, the least total on which the bank stands.
    pub bank: Vec<(f64, f64)>,
    /// What the player's rules give away.
    pub player_loses: Loss,
    /// What the bank's rules give away.
    pub bank_loses: Loss,
}

/// Where perfect play goes, in stakes.
struct Traffic {
    /// By [`row`]: the sum of the gains of each move.
    gains: [[f64; 3]; LIMIT],
    /// By the number of a hand: how much comes to stand with it open, and to show it by a swap.
    standing: Vec<ByCard>,
    swapping: Vec<f64>,
}

/// The player's total, or 0 if he has the wild card.
fn row(cards: Cards) -> usize {
    if cards.0[WILD] > 0 { 0 } else { cards.total().min(LIMIT - 1) }
}

/// A player who stands has less than 7½, whatever the wild card makes of his open cards.
fn open_total(hand: &Hand) -> usize {
    hand.total.min(LIMIT - 1)
}

fn best(count: usize, gain: impl Fn(usize) -> f64) -> usize {
    (0..count).rev().max_by(|&a, &b| gain(a).total_cmp(&gain(b))).unwrap_or(0)
}

impl Strategy {
    pub fn first_cards(&self) -> Vec<FirstCard> {
        let chances = Cards::default().rest(self.rules).chances();
        let first = |card: usize| {
            let advise = |bet| {
                self.advise(&Position { hidden: Some(Card(card)), ..Position::start(bet, &[]) })
            };
            let advice = advise(None);
            let bet = (self.rules.max_bet() > 1).then_some(advice.best);
            let gain = advice.moves.iter().map(|choice| choice.share * choice.gain).sum();
            FirstCard { card: Card(card), chance: chances[card], bet, best: advise(bet).best, gain }
        };
        (0..KINDS).filter(|&card| chances[card] > 0.0).map(first).collect()
    }

    /// Each rule is the one that does best where perfect play goes.
    pub fn chart(&self) -> Chart {
        let (hands, moves, traffic) = (hands(self.rules), self.rules.moves(), self.traffic());
        let later = traffic.gains.map(|gains| best(moves.len(), |at| gains[at]));
        let from =
            |least: usize| Vec::from_iter(hands.iter().map(|hand| f64::from(hand.total >= least)));
        let mut by_least = [[0.0; LIMIT]; LIMIT];
        for (hand, standing) in hands.iter().zip(&traffic.standing) {
            let showdown = Showdown::new(self.rules, hand.cards);
            for (below, gain) in by_least[open_total(hand)].iter_mut().enumerate() {
                *gain -= dot(standing, &showdown.gains(&from(below + 1)));
            }
        }
        let least = by_least.map(|gains| 1 + best(LIMIT, |below| gains[below]));

        let (first, mut simple) = (self.first_cards(), self.clone());
        for node in &mut simple.nodes {
            let open = &hands[usize::from(node.open)];
            node.set_stands(&from(least[open_total(open)]));
            for (card, hidden) in node.hidden.iter_mut().enumerate() {
                let start = first.iter().find(|first| first.card.0 == card && open.total == 0);
                let play =
                    start.map_or(later[row(open.cards.with(card))], |first| first.best as usize);
                hidden.shares = [0, 1, 2].map(|at| stored(f64::from(at == play)));
            }
        }
        first.iter().for_each(|first| {
            simple.raises[first.card.0] = stored(f64::from(first.bet == Some(Move::Max)))
        });
        let [player, bank] = [(&simple, self), (self, &simple)]
            .map(|(player, bank)| play(player, bank, &mut |_| ()));
        let gain = self.bounds.gain();
        let is_seen = |&total: &usize| by_least[total] != [0.0; LIMIT];
        Chart {
            first,
            later: (2..LIMIT).map(|total| (in_points(total), moves[later[total]])).collect(),
            with_wild: self.rules.wild().then_some(moves[later[0]]),
            bank: (0..LIMIT)
                .filter(is_seen)
                .map(|total| (in_points(total), in_points(least[total])))
                .collect(),
            player_loses: Loss {
                perfect: (gain - player.kept).max(0.0),
                worst: (gain - player.low).max(0.0),
            },
            bank_loses: Loss {
                perfect: (bank.kept - gain).max(0.0),
                worst: (bank.high - gain).max(0.0),
            },
        }
    }

    fn traffic(&self) -> Traffic {
        let hands = hands(self.rules);
        let (standing, swapping) = (vec![[0.0; KINDS]; hands.len()], vec![0.0; hands.len()]);
        let mut traffic = Traffic { gains: [[0.0; 3]; LIMIT], standing, swapping };
        for (at, stake) in self.rules.stakes().into_iter().enumerate() {
            let share = |card: usize| (real(self.raises[card]) - 1.0 + at as f64).abs();
            self.follow(
                self.at(self.roots[at]),
                0,
                &self.dealt(0, |card| stake * share(card)),
                &mut traffic,
            );
        }
        for shown in (1..hands.len()).filter(|_| self.rules.swap()) {
            self.follow(
                self.at(self.swaps[shown]),
                shown,
                &self.dealt(shown, |_| traffic.swapping[shown]),
                &mut traffic,
            );
        }
        traffic
    }

    /// The weight of each card that is drawn to a hand and leaves it below 7½.
    fn dealt(&self, hand: usize, weight: impl Fn(usize) -> f64) -> ByCard {
        let cards = hands(self.rules)[hand].cards;
        let chances = cards.rest(self.rules).chances();
        by_card(
            |card| {
                if cards.with(card).total() < LIMIT { weight(card) * chances[card] } else { 0.0 }
            },
        )
    }

    fn follow(&self, node: &Node, open: usize, weights: &ByCard, traffic: &mut Traffic) {
        let (hands, mut hitting) = (hands(self.rules), [[0.0; KINDS]; KINDS]);
        for &(card, held) in hands[open].next.iter().filter(|&&(card, _)| weights[card] > 0.0) {
            let [stands, hits, swaps] =
                node.hidden[card].shares.map(|share| weights[card] * real(share).max(SLIP));
            traffic.standing[open][card] += stands;
            traffic.swapping[held] += swaps;
            hitting[card] = self.dealt(held, |_| hits);
            for (sum, gain) in
                traffic.gains[row(hands[held].cards)].iter_mut().zip(node.hidden[card].gains)
            {
                *sum += f64::from(open > 0) * weights[card] * real(gain);
            }
        }
        for &(drawn, next) in &hands[open].next {
            let weights = by_card(|card| hitting[card][drawn]);
            if weights != [0.0; KINDS] {
                self.follow(self.at(node.next[drawn]), next, &weights, traffic);
            }
        }
    }
}
