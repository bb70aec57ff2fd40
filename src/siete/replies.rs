//! Plays a player's strategy against a bank's, and each against the best reply to it.
//!
//! It is plain recursion over the player's cards, in every order. It and `plain.rs` apply the rules
//! by themselves. They share with the generator the deck's counts, and the numbering of hands and
//! nodes by which a strategy is read.

use std::collections::HashMap;

use super::cards::{ByCard, Card, Cards, KINDS, by_card, dot, number, times};
use super::moves::Move;
use super::plain::{Bank, BankHand, chance, gain_of_shown, total};
use super::position::Position;
use super::rules::Rules;
use super::strategy::{Bounds, Node, Strategy, real};
use crate::points::values::LIMIT;

/// The player's gain.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// If both keep to their strategies.
    pub kept: f64,
    /// If he plays the best reply.
    pub high: f64,
    /// If the bank does.
    pub low: f64,
}

impl Outcome {
    pub fn bounds(self) -> Bounds {
        Bounds { low: self.low, high: self.high }
    }
}

/// An [`Outcome`] from some point on. The player knows his hidden card, so two gains are by that
/// card. The bank does not, so `low` is a sum over how likely he is to come here with each.
#[derive(Clone, Copy, Default)]
struct Gains {
    kept: ByCard,
    high: ByCard,
    low: f64,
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

/// The bank's share of standing on each hand, against a player who has stood there.
pub type BankPlay<'a> = &'a dyn Fn(&Position, &Node) -> Vec<f64>;

struct Walk<'a> {
    player: &'a Strategy,
    bank: BankPlay<'a>,
    rules: Rules,
    /// By the cards that the player has shown, at 7½ or with a swap.
    shown: HashMap<Cards, Outcome>,
    visit: &'a mut dyn FnMut(&Visit),
}

pub fn play(player: &Strategy, bank: BankPlay, visit: &mut dyn FnMut(&Visit)) -> Outcome {
    let (rules, mut outcome, mut best) = (player.rules, Outcome::default(), [f64::MIN; KINDS]);
    let chances = by_card(|card| chance(rules, Cards::default(), card));
    for (at, (bet, stake)) in rules.bets().into_iter().enumerate() {
        let weights = times(&chances, &player.shares_of(bet));
        let mut walk = Walk { player, bank, rules, shown: HashMap::new(), visit };
        let gains = walk.turn(&mut Position::start(bet, &[]), player.roots[at], &chances, &weights);
        outcome.kept += stake * dot(&weights, &gains.kept);
        outcome.low += stake * gains.low;
        best = by_card(|card| best[card].max(stake * gains.high[card]));
    }
    Outcome { high: dot(&chances, &best), ..outcome }
}

impl Walk<'_> {
    /// The player's turn. His hidden card is one of those with a chance, and he comes here with
    /// these `weights`.
    fn turn(
        &mut self,
        position: &mut Position,
        node: u16,
        chances: &ByCard,
        weights: &ByCard,
    ) -> Gains {
        let (open, ours) = (position.open(), self.player.at(node));
        let totals =
            std::array::from_fn(|card| (chances[card] > 0.0).then(|| total(open.with(card))));
        let shares = [0, 1, 2].map(|at| ours.hidden.map(|hidden| real(hidden.shares[at])));
        let [standing, hitting, swapping] = shares.map(|shares| times(weights, &shares));

        let (start, bank) =
            Bank::play(self.rules, open, totals, &standing, &(self.bank)(position, ours));
        let kept = start.by_strategy.map(|wins| 1.0 - 2.0 * wins);
        let stand =
            Gains { kept, high: kept, low: standing.iter().sum::<f64>() - 2.0 * start.best };
        let hit = self.hit(position, ours, chances, &hitting);
        let mut swap = Gains::default();
        for card in (0..KINDS).filter(|&card| chances[card] > 0.0 && self.player.rules.swap()) {
            let after = self.swap(position.bet, &position.players_cards(Some(Card(card))));
            (swap.kept[card], swap.high[card]) = (after.kept, after.high);
            swap.low += swapping[card] * after.low;
        }
        let all = [stand, hit, swap];
        (self.visit)(&Visit {
            position,
            node,
            totals,
            standing,
            gains: all.map(|it| it.kept),
            bank: &bank,
        });

        let moves = &all[..2 + usize::from(self.rules.swap())];
        Gains {
            kept: by_card(|card| {
                moves.iter().zip(shares).map(|(it, share)| share[card] * it.kept[card]).sum()
            }),
            high: by_card(|card| moves.iter().map(|it| it.high[card]).fold(f64::MIN, f64::max)),
            low: moves.iter().map(|it| it.low).sum(),
        }
    }

    fn hit(
        &mut self,
        position: &mut Position,
        node: &Node,
        chances: &ByCard,
        weights: &ByCard,
    ) -> Gains {
        let (open, mut gains) = (position.open(), Gains::default());
        for drawn in 0..KINDS {
            // By the hidden card: the chance of this one, if it leaves him a choice.
            let mut goes_on = [0.0; KINDS];
            for card in (0..KINDS).filter(|&card| chances[card] > 0.0) {
                let (chance, held) =
                    (chance(self.rules, open.with(card), drawn), open.with(card).with(drawn));
                if total(held) < LIMIT {
                    goes_on[card] = chance;
                } else if chance > 0.0 {
                    let gain = chance * self.ending(held);
                    gains.kept[card] += gain;
                    gains.high[card] += gain;
                    gains.low += weights[card] * gain;
                }
            }
            if goes_on != [0.0; KINDS] {
                position.hit.push(Card(drawn));
                let after =
                    self.turn(position, node.next[drawn], &goes_on, &times(weights, &goes_on));
                position.hit.pop();
                gains.kept = by_card(|card| gains.kept[card] + goes_on[card] * after.kept[card]);
                gains.high = by_card(|card| gains.high[card] + goes_on[card] * after.high[card]);
                gains.low += after.low;
            }
        }
        gains
    }

    fn swap(&mut self, bet: Option<Move>, shown: &[Card]) -> Outcome {
        let open = Cards::of(shown);
        if let Some(&known) = self.shown.get(&open) {
            return known;
        }
        let (mut ended, mut goes_on) = (0.0, by_card(|card| chance(self.rules, open, card)));
        for (card, chance) in goes_on.iter_mut().enumerate() {
            if *chance > 0.0 && total(open.with(card)) >= LIMIT {
                ended += std::mem::take(chance) * self.ending(open.with(card));
            }
        }
        let mut after = Gains::default();
        if goes_on != [0.0; KINDS] {
            let node = self.player.swaps[number(self.rules, shown)];
            after = self.turn(&mut Position::start(bet, shown), node, &goes_on, &goes_on);
        }
        let [kept, high] = [after.kept, after.high].map(|gains| ended + dot(&goes_on, &gains));
        *self.shown.entry(open).or_insert(Outcome { kept, high, low: ended + after.low })
    }

    /// The gain of a player who is bust, or shows 7½.
    fn ending(&mut self, held: Cards) -> f64 {
        if total(held) > LIMIT {
            return -1.0;
        }
        let shown = || Outcome { kept: gain_of_shown(self.rules, held), ..Outcome::default() };
        self.shown.entry(held).or_insert_with(shown).kept
    }
}
