//! Plays two strategies against each other, and each against the best reply to it.
//!
//! It is plain recursion over the cards, in every order, and applies the rules by itself. Of the
//! rest it uses only the numbering of hands and nodes, by which the strategies are read.

use std::collections::HashMap;

use super::cards::{ByCard, Card, Cards, KINDS, WILD, by_card, dot, hands, number};
use super::position::Position;
use super::rules::{Double, Move, Rules};
use super::strategy::{Bounds, Strategy, real};
use crate::points::values::{HALVES, LIMIT};

/// The player's gain.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// If both keep to their strategies.
    pub kept: f64,
    /// If he plays the best reply, and if the bank does.
    pub high: f64,
    pub low: f64,
}

impl Outcome {
    pub fn bounds(self) -> Bounds {
        Bounds { low: self.low, high: self.high }
    }

    fn add(&mut self, chance: f64, other: Self) {
        self.kept += chance * other.kept;
        self.high += chance * other.high;
        self.low += chance * other.low;
    }
}

/// All that is known once the player has had certain open cards, in one order.
pub struct Visit<'a> {
    /// It has no hidden card.
    pub position: &'a Position,
    pub node: u16,
    /// His total with each hidden card that he can have.
    pub totals: [Option<usize>; KINDS],
    /// How likely he is to stand here with each.
    pub standing: ByCard,
    /// Of standing, hitting and swapping, if both keep to their strategies from then on.
    pub gains: [ByCard; 3],
    /// By the number of each hand that the bank can come to.
    pub bank: &'a [Option<BankHand>],
}

#[derive(Clone, Copy)]
pub struct BankHand {
    pub total: usize,
    /// With each hidden card: the chance of this hand in one order, and of winning by standing,
    /// by drawing, and by the strategy.
    pub chances: ByCard,
    pub wins: [ByCard; 3],
    /// The chance of this order and of then winning with the best reply, over all hidden cards.
    best: f64,
}

struct Walk<'a> {
    /// The player's and the bank's, which have the same nodes.
    strategies: [&'a Strategy; 2],
    rules: Rules,
    deck: Cards,
    /// By the cards that the player has shown, at 7½ or with a swap.
    shown: HashMap<Cards, Outcome>,
    visit: &'a mut dyn FnMut(&Visit),
}

/// The wild card counts as whichever card gives the highest total that is not bust.
fn total(cards: Cards) -> usize {
    let others: usize = (0..WILD).map(|kind| cards.0[kind] * HALVES[kind]).sum();
    let with_wild = HALVES.iter().map(|halves| others + halves).filter(|&total| total <= LIMIT);
    if cards.0[WILD] == 0 { others } else { with_wild.max().unwrap_or(others + 1) }
}

pub fn play(player: &Strategy, bank: &Strategy, visit: &mut dyn FnMut(&Visit)) -> Outcome {
    let (rules, mut outcome, mut best) = (player.rules, Outcome::default(), [f64::MIN; KINDS]);
    let deck = Cards([12 - usize::from(rules.wild()), 4, 4, 4, 4, 4, 4, 4, rules.wild().into()]);
    let mut walk = Walk { strategies: [player, bank], rules, deck, shown: HashMap::new(), visit };
    let chances = by_card(|card| walk.chance(Cards::default(), card));
    for (bet, stake) in [Move::Min, Move::Max].into_iter().zip(rules.stakes()) {
        let share = |card| {
            if bet == Move::Max {
                real(player.raises[card])
            } else {
                1.0 - real(player.raises[card])
            }
        };
        let weights = by_card(|card| chances[card] * share(card));
        let mut position = Position::start((rules.max_bet() > 1).then_some(bet), &[]);
        let ([kept, high], low) = walk.turn(
            &mut position,
            player.roots[usize::from(bet == Move::Max)],
            &chances,
            &weights,
        );
        outcome.add(stake, Outcome { kept: dot(&weights, &kept), high: 0.0, low });
        best = by_card(|card| best[card].max(stake * high[card]));
    }
    Outcome { high: dot(&chances, &best), ..outcome }
}

impl Walk<'_> {
    fn chance(&self, gone: Cards, card: usize) -> f64 {
        self.deck.0[card].saturating_sub(gone.0[card]) as f64
            / (self.deck.len() - gone.len()) as f64
    }

    /// The player's turn, with the hidden cards that are `possible` there, which he has with these
    /// `weights`. It gives `kept` and `high` for each, and `low` summed over the weights.
    fn turn(
        &mut self,
        position: &mut Position,
        node: u16,
        possible: &ByCard,
        weights: &ByCard,
    ) -> ([ByCard; 2], f64) {
        let (open, ours) = (Cards::of(&position.players_cards(None)), self.strategies[0].at(node));
        let totals =
            std::array::from_fn(|card| (possible[card] > 0.0).then(|| total(open.with(card))));
        let shares = [0, 1, 2].map(|at| ours.hidden.map(|hidden| real(hidden.shares[at])));
        let [standing, hitting, swapping] =
            shares.map(|shares| by_card(|card| weights[card] * shares[card]));

        let may_swap = self.rules.swap();
        let stands = self.strategies[1].at(node).stands();
        let (start, bank) = self.showdown(open, totals, &standing, &stands);
        let mut kept = [start.wins[2].map(|wins| 1.0 - 2.0 * wins), [0.0; KINDS], [0.0; KINDS]];
        let (mut high, mut low) = (kept, standing.iter().sum::<f64>() - 2.0 * start.best);
        for drawn in 0..KINDS {
            let mut goes_on = [0.0; KINDS];
            for card in (0..KINDS).filter(|&card| possible[card] > 0.0) {
                let (chance, held) =
                    (self.chance(open.with(card), drawn), open.with(card).with(drawn));
                if total(held) < LIMIT {
                    goes_on[card] = chance;
                } else if chance > 0.0 {
                    let gain = chance * self.ending(held).kept;
                    (kept[1][card], high[1][card], low) =
                        (kept[1][card] + gain, high[1][card] + gain, low + hitting[card] * gain);
                }
            }
            if goes_on != [0.0; KINDS] {
                position.hit.push(Card(drawn));
                let (after, sure) = self.turn(
                    position,
                    ours.next[drawn],
                    &goes_on,
                    &by_card(|card| hitting[card] * goes_on[card]),
                );
                position.hit.pop();
                [kept[1], high[1]] = [(kept[1], after[0]), (high[1], after[1])]
                    .map(|(sum, after)| by_card(|card| sum[card] + goes_on[card] * after[card]));
                low += sure;
            }
        }
        for card in (0..KINDS).filter(|&card| possible[card] > 0.0 && may_swap) {
            let after = self.swap(position.bet, &position.players_cards(Some(Card(card))));
            (kept[2][card], high[2][card], low) =
                (after.kept, after.high, low + swapping[card] * after.low);
        }
        (self.visit)(&Visit { position, node, totals, standing, gains: kept, bank: &bank });
        let moves = 0..2 + usize::from(may_swap);
        let kept = by_card(|card| moves.clone().map(|at| shares[at][card] * kept[at][card]).sum());
        (
            [kept, by_card(|card| moves.clone().map(|at| high[at][card]).fold(f64::MIN, f64::max))],
            low,
        )
    }

    fn swap(&mut self, bet: Option<Move>, shown: &[Card]) -> Outcome {
        let open = Cards::of(shown);
        if let Some(&known) = self.shown.get(&open) {
            return known;
        }
        let (mut outcome, mut goes_on) =
            (Outcome::default(), by_card(|card| self.chance(open, card)));
        for (card, chance) in goes_on.iter_mut().enumerate().filter(|(_, chance)| **chance > 0.0) {
            if total(open.with(card)) >= LIMIT {
                outcome.add(std::mem::take(chance), self.ending(open.with(card)));
            }
        }
        if goes_on != [0.0; KINDS] {
            let node = self.strategies[0].swaps[number(self.rules, shown)];
            let ([kept, high], low) =
                self.turn(&mut Position::start(bet, shown), node, &goes_on, &goes_on);
            outcome
                .add(1.0, Outcome { kept: dot(&goes_on, &kept), high: dot(&goes_on, &high), low });
        }
        *self.shown.entry(open).or_insert(outcome)
    }

    /// The player is bust, or shows 7½, and the bank then draws for a tie.
    fn ending(&mut self, held: Cards) -> Outcome {
        let same = |gain| Outcome { kept: gain, high: gain, low: gain };
        if total(held) > LIMIT {
            return same(-1.0);
        }
        if !self.shown.contains_key(&held) {
            let is_double = self.rules.double() == Double::Always
                || self.rules.double() == Double::TwoCards && held.len() == 2;
            let ties = self.ties(held, Cards::default(), &mut HashMap::new());
            self.shown.insert(held, same((1.0 - ties) * if is_double { 2.0 } else { 1.0 } - ties));
        }
        self.shown[&held]
    }

    /// The chance that a bank with these cards draws to exactly 7½.
    fn ties(&self, gone: Cards, bank: Cards, known: &mut HashMap<Cards, f64>) -> f64 {
        if total(bank) >= LIMIT {
            return f64::from(total(bank) == LIMIT);
        }
        if !known.contains_key(&bank) {
            let cards = (0..KINDS).filter(|&card| self.chance(gone, card) > 0.0);
            let ties = cards
                .map(|card| {
                    self.chance(gone, card) * self.ties(gone.with(card), bank.with(card), known)
                })
                .sum();
            known.insert(bank, ties);
        }
        known[&bank]
    }

    /// The bank's turn: its empty hand, and all hands.
    fn showdown(
        &self,
        open: Cards,
        totals: [Option<usize>; KINDS],
        standing: &ByCard,
        stands: &[f64],
    ) -> (BankHand, Vec<Option<BankHand>>) {
        let mut bank = Bank {
            rules: self.rules,
            deck: self.deck,
            totals,
            standing,
            stands,
            known: vec![None; hands(self.rules).len()],
        };
        let start = bank.draw(0, open, totals.map(|total| f64::from(total.is_some())));
        (start, bank.known)
    }
}

struct Bank<'a> {
    rules: Rules,
    deck: Cards,
    totals: [Option<usize>; KINDS],
    standing: &'a ByCard,
    stands: &'a [f64],
    known: Vec<Option<BankHand>>,
}

impl Bank<'_> {
    /// `gone` are the open cards and the bank's own.
    fn draw(&mut self, number: usize, gone: Cards, chances: ByCard) -> BankHand {
        let hand = &hands(self.rules)[number];
        let (total, left) = (total(hand.cards), (self.deck.len() - gone.len() - 1) as f64);
        let stand = self.totals.map(|his| f64::from(his.is_some_and(|his| total >= his)));
        let (mut hit, mut best_hit) = ([0.0; KINDS], 0.0);
        for &(card, next) in hand.next.iter().filter(|_| total < LIMIT) {
            let copies = self.deck.0[card].saturating_sub(gone.0[card]);
            let drawn =
                by_card(|hidden| copies.saturating_sub((hidden == card).into()) as f64 / left);
            if copies > 0 {
                let after = self.known[next].unwrap_or_else(|| {
                    self.draw(
                        next,
                        gone.with(card),
                        by_card(|hidden| chances[hidden] * drawn[hidden]),
                    )
                });
                (hit, best_hit) = (
                    by_card(|hidden| hit[hidden] + drawn[hidden] * after.wins[2][hidden]),
                    best_hit + after.best,
                );
            }
        }
        let share = if number == 0 {
            0.0
        } else if total == LIMIT {
            1.0
        } else {
            self.stands[number]
        };
        let wins =
            [stand, hit, by_card(|hidden| share * stand[hidden] + (1.0 - share) * hit[hidden])];
        let best =
            dot(self.standing, &by_card(|hidden| chances[hidden] * stand[hidden])).max(best_hit);
        *self.known[number].insert(BankHand { total, chances, wins, best })
    }
}
