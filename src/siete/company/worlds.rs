//! The bank's best reply to several players, summed over all sets of their hidden cards.
//!
//! Which player hides which card matters to the gain, but only the set matters to what the bank can
//! draw. So the players are added one at a time, and all ways to come to the same set are joined in
//! one *world*. Eight players have at most 12,870 worlds.

use std::collections::HashMap;

use crate::points::values::LIMIT;
use crate::siete::cards::{ByCard, Cards, KINDS, by_card, hands};
use crate::siete::rules::Rules;

/// The ways in which the bank ends: bust, each total, and 7½ with more than two cards.
const ENDS: usize = LIMIT + 2;

/// A player who is still in.
pub struct Stake {
    pub bet: f64,
    pub open: Cards,
    /// How likely he was to bet and play as he did with each hidden card, unless he has shown 7½.
    pub odds: Option<ByCard>,
}

pub struct Worlds {
    rules: Rules,
    /// The cards that the bank has not seen, and how many of them are hidden.
    unseen: Cards,
    hidden: usize,
    /// By kind and world: the cards that are left to draw.
    left: [Vec<f64>; KINDS],
    /// By end and world: the chance of that world, times the bank's gain in it.
    gains: [Vec<f64>; ENDS],
    /// For each player, the chance of each hidden card.
    pub chances: Vec<ByCard>,
}

/// A way from a world to one with a player more: the two worlds, his card, and its weight.
type Step = (usize, usize, usize, f64);

impl Stake {
    fn gains(&self, rules: Rules, cards: Cards) -> [f64; ENDS] {
        let bank = |end: usize| {
            if end == 0 { [LIMIT + 1, 0] } else { [end.min(LIMIT), 2 + end / (LIMIT + 1)] }
        };
        std::array::from_fn(|end| {
            self.bet * rules.banks_gain(bank(end), [cards.total(), cards.len()])
        })
    }
}

impl Worlds {
    /// `None` if the unseen cards cannot give every player a hidden one.
    pub fn new(rules: Rules, unseen: Cards, players: &[Stake]) -> Option<Self> {
        // A set of cards has four bits for each kind.
        let count = |set: u64, card: usize| (set >> (4 * card) & 15) as usize;
        let (mut worlds, mut layers) = (vec![(0u64, 1.0, [0.0; ENDS])], Vec::new());
        for player in players {
            let (mut after, mut places, mut steps) =
                (Vec::new(), HashMap::new(), Vec::<Step>::new());
            for (card, odds) in player.odds.map_or(vec![1.0], Vec::from).into_iter().enumerate() {
                let is_hidden = player.odds.is_some();
                let gains = player
                    .gains(rules, if is_hidden { player.open.with(card) } else { player.open });
                for (from, (set, weight, sums)) in worlds.iter().enumerate().filter(|_| odds > 0.0)
                {
                    let copies = if is_hidden { unseen.0[card] - count(*set, card) } else { 1 };
                    if copies > 0 {
                        let (ways, set) =
                            (odds * copies as f64, set + (u64::from(is_hidden) << (4 * card)));
                        let to = *places.entry(set).or_insert(after.len());
                        after.extend((to == after.len()).then_some((set, 0.0, [0.0; ENDS])));
                        after[to].1 += ways * weight;
                        (0..ENDS).for_each(|end| {
                            after[to].2[end] += ways * (sums[end] + weight * gains[end])
                        });
                        steps.push((from, to, card, ways));
                    }
                }
            }
            layers.push((Vec::from_iter(worlds.iter().map(|world| world.1)), steps));
            worlds = after;
        }
        let all = Some(worlds.iter().map(|world| world.1).sum::<f64>()).filter(|&all| all > 0.0)?;
        Some(Self {
            rules,
            unseen,
            hidden: players.iter().filter(|player| player.odds.is_some()).count(),
            left: std::array::from_fn(|card| {
                worlds.iter().map(|it| (unseen.0[card] - count(it.0, card)) as f64).collect()
            }),
            gains: std::array::from_fn(|end| worlds.iter().map(|it| it.2[end] / all).collect()),
            chances: chances(&layers, vec![1.0 / all; worlds.len()]),
        })
    }

    /// Those of each hand that the bank can come to from its own.
    pub fn outcomes(&self, own: usize) -> Outcomes {
        let (hands, mut outcomes) = (hands(self.rules), vec![None; hands(self.rules).len()]);
        let mut waiting = vec![(own, Cards::default(), vec![1.0; self.gains[0].len()])];
        while let Some((hand, drawn, chances)) = waiting.pop() {
            let (total, held) = (hands[hand].total, hands[hand].cards.len());
            let sum =
                |end: usize| self.gains[end].iter().zip(&chances).map(|(a, b)| a * b).sum::<f64>();
            let cards = self.unseen.len().saturating_sub(self.hidden + drawn.len());
            outcomes[hand] = Some(Outcome {
                stand: sum(total + usize::from(total == LIMIT && held > 2)),
                bust: sum(0),
                can_draw: cards > 0 && total < LIMIT,
            });
            for &(card, next) in hands[hand].next.iter().filter(|_| cards > 0 && total < LIMIT) {
                if outcomes[next].is_none() {
                    outcomes[next] = Some(Outcome::default());
                    let (gone, each) = (drawn.0[card] as f64, 1.0 / cards as f64);
                    let after = self.left[card]
                        .iter()
                        .zip(&chances)
                        .map(|(left, it)| it * each * (left - gone).max(0.0));
                    waiting.push((next, drawn.with(card), after.collect()));
                }
            }
        }
        Outcomes(self.rules, outcomes)
    }
}

/// Goes back through the players. `later` is the weight of all that follows each of the last worlds.
fn chances(layers: &[(Vec<f64>, Vec<Step>)], mut later: Vec<f64>) -> Vec<ByCard> {
    let mut all = Vec::from_iter(layers.iter().rev().map(|(weights, steps)| {
        let (mut chances, mut earlier) = (by_card(|_| 0.0), vec![0.0; weights.len()]);
        for &(from, to, card, ways) in steps {
            earlier[from] += ways * later[to];
            chances[card] += weights[from] * ways * later[to];
        }
        later = earlier;
        chances
    }));
    all.reverse();
    all
}

/// The gains with one hand, each times the chance of drawing it in one given order.
#[derive(Clone, Copy, Default)]
struct Outcome {
    stand: f64,
    /// Of going bust, if that were certain.
    bust: f64,
    can_draw: bool,
}

pub struct Outcomes(Rules, Vec<Option<Outcome>>);

impl Outcomes {
    /// The gain of standing on the bank's own hand, and of hitting if it can. From then on it stands
    /// from the `least` total on, or with none plays its best.
    pub fn gains(&self, own: usize, least: Option<usize>) -> (f64, Option<f64>) {
        let (Self(rules, outcomes), mut gains) = (self, vec![0.0; self.1.len()]);
        let mut last = (0.0, None);
        for (at, hand) in hands(*rules).iter().enumerate().skip(own).rev() {
            let Some(Outcome { stand, bust, can_draw }) = outcomes[at] else { continue };
            // Every card makes it bust, but for those that lead to another hand.
            let better =
                hand.next.iter().map(|&(_, to)| gains[to] - outcomes[to].map_or(0.0, |it| it.bust));
            let hit = can_draw.then(|| bust + better.sum::<f64>());
            gains[at] = match (hit, least) {
                (Some(hit), None) => hit.max(stand),
                (Some(hit), Some(least)) if hand.total < least => hit,
                _ => stand,
            };
            last = (stand, hit);
        }
        last
    }
}
