//! The strategies of both sides under one set of rules, as the table stores them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cards::{ByCard, KINDS, hands, number};
use super::moves::Move;
use super::position::Position;
use super::rules::Rules;
use crate::base::checked;

/// Shares, beliefs and gains are whole numbers, of which this many make 1.
pub const ONE: u32 = 1 << 29;
const SMALL_BELIEF: f64 = 1e-3;
/// No gain is as much as this many bets.
const MOST_GAIN: u32 = 3;
/// In any position, the advised move may gain this much less than the best, in least bets.
pub const MOST_LOSS: f64 = 0.01;
/// For each unit of the bet, rounding to whole numbers moves a gain by less than this.
pub const ROUNDING: f64 = 2e-8;
/// The bounds may be this far apart, in largest bets.
const WIDEST_GAP: f64 = 1e-5;

pub fn stored(number: f64) -> i32 {
    (number * f64::from(ONE)).round() as i32
}

pub fn real(number: i32) -> f64 {
    f64::from(number) / f64::from(ONE)
}

/// A small belief needs its digits too, since the bank may draw every likelier card. It is stored
/// as the upper half of its `f64`, with a minus sign.
pub fn stored_belief(belief: f64) -> i32 {
    if belief < SMALL_BELIEF { -((belief.to_bits() >> 32) as i32) } else { stored(belief) }
}

pub fn real_belief(belief: i32) -> f64 {
    if belief < 0 { f64::from_bits(u64::from(belief.unsigned_abs()) << 32) } else { real(belief) }
}

/// What the player gains on average, in least bets, lies between these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bounds {
    /// Our player is sure of this against any bank.
    pub low: f64,
    /// No player gains more against our bank.
    pub high: f64,
}

impl Bounds {
    /// Halfway between them.
    pub fn gain(self) -> f64 {
        (self.low + self.high) / 2.0
    }

    /// Whether they are as close as the advice promises.
    pub(super) fn are_close(self, rules: Rules) -> bool {
        (self.high - self.low).abs() <= WIDEST_GAP * f64::from(rules.max_bet())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Strategy {
    #[serde(serialize_with = "write_rules", deserialize_with = "read_rules")]
    pub rules: Rules,
    pub bounds: Bounds,
    /// For each first card, the share of the largest bet.
    pub raises: [i32; KINDS],
    /// The node after the least bet, and after the largest.
    pub roots: [u16; 2],
    /// By the number of a hand: the node once a swap has shown it.
    pub swaps: Vec<u16>,
    pub nodes: Vec<Node>,
}

/// The payload has four of the rules. The table's coverage has all.
fn write_rules<S: Serializer>(rules: &Rules, output: S) -> Result<S::Ok, S::Error> {
    (rules.double(), rules.swap(), rules.wild(), rules.max_bet()).serialize(output)
}

fn read_rules<'de, D: Deserializer<'de>>(source: D) -> Result<Rules, D::Error> {
    checked(source, |(double, swap, wild, max_bet)| {
        Rules::SPANISH.with_double(double).with_swap(swap).with_wild(wild).with_max_bet(max_bet)
    })
}

/// What both sides do after certain open cards. Orders of them that are played alike share one.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Node {
    /// The number of the hand that the open cards make.
    pub open: u16,
    pub hidden: [Hidden; KINDS],
    /// The node after each card that the player may hit.
    pub next: [u16; KINDS],
    /// A bit for each hand of the bank, set if it always stands.
    stands: Vec<u8>,
    /// The hands on which it sometimes stands, and how often.
    mixed: Vec<(u16, i32)>,
}

/// The player with one hidden card. All is 0 for a card that he cannot have.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hidden {
    /// Of standing, hitting and swapping. The gains are for a bet of 1.
    pub shares: [i32; 3],
    pub gains: [i32; 3],
    /// How likely the bank takes this card to be, if he stands.
    pub belief: i32,
}

impl Hidden {
    pub fn gain(&self) -> f64 {
        self.shares.iter().zip(self.gains).map(|(&share, gain)| real(share) * real(gain)).sum()
    }
}

impl Node {
    pub fn belief(&self) -> ByCard {
        self.hidden.map(|hidden| real_belief(hidden.belief))
    }

    /// The bank's share of standing on each hand, and a few zeros more.
    pub fn stands(&self) -> Vec<f64> {
        let bit = |hand: usize| f64::from(self.stands[hand / 8] >> (hand % 8) & 1);
        let mut stands = Vec::from_iter((0..8 * self.stands.len()).map(bit));
        self.mixed.iter().for_each(|&(hand, share)| stands[usize::from(hand)] = real(share));
        stands
    }

    pub fn set_stands(&mut self, stands: &[f64]) {
        (self.stands, self.mixed) = (vec![0; stands.len().div_ceil(8)], Vec::new());
        for (hand, share) in stands.iter().map(|&share| stored(share)).enumerate() {
            self.stands[hand / 8] |= u8::from(share == ONE as i32) << (hand % 8);
            self.mixed.extend((share % ONE as i32 != 0).then_some((hand as u16, share)));
        }
    }
}

impl Strategy {
    pub fn at(&self, node: u16) -> &Node {
        &self.nodes[usize::from(node)]
    }

    /// How often he makes this bet with each first card.
    pub fn shares_of(&self, bet: Option<Move>) -> ByCard {
        self.raises.map(real).map(|share| if bet == Some(Move::Max) { share } else { 1.0 - share })
    }

    /// The node for the player's open cards, had he made this bet.
    pub fn node(&self, bet: Option<Move>, Position { shown, hit, .. }: &Position) -> &Node {
        let start = match shown[..] {
            [] => self.roots[usize::from(bet == Some(Move::Max))],
            _ => self.swaps[number(self.rules, shown)],
        };
        hit.iter().fold(self.at(start), |node, card| self.at(node.next[card.0]))
    }

    /// The choices that a node holds: one for each hidden card, and each hand of the bank.
    pub fn entries(&self, node: &Node) -> u64 {
        (node.hidden.iter().filter(|hidden| hidden.belief != 0).count() + hands(self.rules).len()
            - 1) as u64
    }

    /// Whether every number is in its range, so that no reading of it can fail.
    pub fn is_sound(&self) -> bool {
        let hands = hands(self.rules).len();
        let are_nodes = |all: &[u16]| all.iter().all(|&node| usize::from(node) < self.nodes.len());
        let is_share = |share: &i32| (0..=ONE as i32).contains(share);
        let is_sound = |node: &Node| {
            let is_sound = |Hidden { shares, gains, belief }: &Hidden| {
                shares.iter().all(is_share)
                    && (0.0..=1.0).contains(&real_belief(*belief))
                    && gains.iter().all(|gain| gain.unsigned_abs() < MOST_GAIN * ONE)
            };
            usize::from(node.open) < hands
                && node.hidden.iter().all(is_sound)
                && are_nodes(&node.next)
                && node.stands.len() == hands.div_ceil(8)
                && node
                    .mixed
                    .iter()
                    .all(|(hand, share)| usize::from(*hand) < hands && is_share(share))
        };
        self.bounds.are_close(self.rules)
            && self.raises.iter().all(is_share)
            && self.swaps.len() == hands
            && are_nodes(&self.roots)
            && are_nodes(&self.swaps)
            && self.nodes.iter().all(is_sound)
    }
}
