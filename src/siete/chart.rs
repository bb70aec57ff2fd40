//! Rules that a person can learn, and exactly what they give away.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::cards::{ByCard, Card, Cards, KINDS, WILD, by_card, dot, hands};
use super::moves::Move;
use super::position::Position;
use super::replies::play;

use super::strategy::{Node, Strategy, real, stored};
use crate::points::values::{LIMIT, in_points};

/// Every move counts as made at least this often, so that every total gets a rule.
const SLIP: f64 = 1e-6;
/// Against one open card or none, a rule of the bank is safe if no hand loses more of the bet by it.
const SAFE_LOSS: f64 = 0.12;
/// If every rule loses more than this, the chart has none.
const MOST_LOSS: f64 = 0.15;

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

/// How the player's last card came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LastCard {
    /// Face up, by a hit.
    Up,
    /// Face down, by a swap.
    Down,
}

/// When the bank stands against a player who has stood.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BankRule {
    /// The total of his open cards.
    pub open: f64,
    /// His bet, or `None` for any.
    pub bet: Option<Move>,
    /// How his last card came, or `None` for either way.
    pub last: Option<LastCard>,
    /// The least total on which the bank stands. It is `None` if that depends on the cards so much
    /// that no total is within 0.15 of the bet of the advice.
    pub stands_on: Option<f64>,
    /// That total, or where there is none the one that does best. The chart's losses count this.
    pub best_total: f64,
}

/// A sentence for each side, to which the rest of a [`Chart`] adds the exceptions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The player stands from this total on.
    pub player_stands_on: f64,
    /// His move below that.
    pub below: Move,
    /// Whether some row of his says otherwise.
    pub exceptions: bool,
    /// The one total on which the bank does best to stand.
    pub bank_stands_on: f64,
}

/// Simple rules for both sides, with no mixing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chart {
    /// The player's start.
    pub first: Vec<FirstCard>,
    /// His move with each later total.
    #[serde(serialize_with = "totals")]
    pub later: Vec<(f64, Move)>,
    /// His move with the wild card among several, if the rules have one.
    pub with_wild: Option<Move>,
    /// The bank's rules, of which just one fits any position.
    pub bank: Vec<BankRule>,
    /// What the player's rules give away.
    pub player_loses: Loss,
    /// What the bank's rules give away.
    pub bank_loses: Loss,
    /// All of it in short.
    pub summary: Summary,
}

fn totals<S: Serializer>(rows: &[(f64, Move)], output: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row {
        total: f64,
        best: Move,
    }
    output.collect_seq(rows.iter().map(|&(total, best)| Row { total, best }))
}

/// What the bank's rules tell apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    /// The total of the open cards, in half points.
    open: usize,
    is_max: bool,
    last: Option<LastCard>,
}

impl Cell {
    fn new(open: Cards, bet: Option<Move>, last: LastCard) -> Self {
        // A player who stands has less than 7½, whatever the wild card makes of his open cards.
        let (is_max, last) = (bet == Some(Move::Max), (open.len() > 0).then_some(last));
        Self { open: open.total().min(LIMIT - 1), is_max, last }
    }
}

/// Where perfect play goes, in stakes.
#[derive(Default)]
struct Traffic {
    /// By [`row`]: the sum of the gains of each move.
    gains: [[f64; 3]; LIMIT],
    /// How much comes to stand in each cell at each node.
    standing: BTreeMap<(Cell, u16), f64>,
    /// By the number of a hand: how much shows it by a swap, with the bet that is being followed.
    swapping: Vec<f64>,
}

/// The player's total, or 0 if he has the wild card.
fn row(cards: Cards) -> usize {
    if cards.0[WILD] > 0 { 0 } else { cards.total().min(LIMIT - 1) }
}

fn best(count: usize, gain: impl Fn(usize) -> f64) -> usize {
    (0..count).rev().max_by(|&a, &b| gain(a).total_cmp(&gain(b))).unwrap_or(0)
}

/// A rule for each cell, but one for all those of a total, a last card or a bet that agree.
fn bank_rules(least: &[(Cell, (usize, bool))]) -> Vec<BankRule> {
    let mut rules = Vec::new();
    for &(Cell { open, is_max, last }, own) in least {
        let of_total = || least.iter().filter(|(other, _)| other.open == open);
        let by_bet = of_total()
            .any(|(cell, its)| of_total().any(|(other, it)| other.last == cell.last && it != its));
        let by_last =
            of_total().any(|&(cell, its)| its != own && (!by_bet || cell.is_max == is_max));
        let bet = by_bet.then_some(if is_max { Move::Max } else { Move::Min });
        let (open, last, best_total) =
            (in_points(open), last.filter(|_| by_last), in_points(own.0));
        let rule = BankRule { open, bet, last, stands_on: own.1.then_some(best_total), best_total };
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
}

impl Strategy {
    pub fn first_cards(&self) -> Vec<FirstCard> {
        let chances = Cards::deck(self.rules).chances();
        let first = |card: usize| {
            let advise = |bet| {
                self.advise(&Position { hidden: Some(Card(card)), ..Position::start(bet, &[]) })
            };
            let advice = advise(None);
            let bet = (self.rules.max_bet() > 1).then_some(advice.best);

            FirstCard {
                card: Card(card),
                chance: chances[card],
                bet,
                best: advise(bet).best,
                gain: advice.gain(),
            }
        };
        (0..KINDS).filter(|&card| chances[card] > 0.0).map(first).collect()
    }

    /// Each rule is the one that does best where perfect play goes, if it is safe elsewhere.
    pub fn chart(&self) -> Chart {
        let (hands, moves, traffic) = (hands(self.rules), self.rules.moves(), self.traffic());
        let later = traffic.gains.map(|gains| best(moves.len(), |at| gains[at]));
        let (first, mut simple) = (self.first_cards(), self.clone());
        for node in &mut simple.nodes {
            let open = &hands[usize::from(node.open)];
            for (card, hidden) in node.hidden.iter_mut().enumerate() {
                let start = first.iter().find(|first| first.card.0 == card && open.total == 0);
                let play = start.map_or(later[row(open.cards.with(card))], |it| it.best as usize);
                hidden.shares = [0, 1, 2].map(|at| stored(f64::from(at == play)));
            }
        }
        for first in &first {
            simple.raises[first.card.0] = stored(f64::from(first.bet == Some(Move::Max)));
        }
        let least = |cell: Cell| {
            // The last card is told apart only where one rule for both would not be safe.
            let (mut total, mut loss) =
                self.threshold(&traffic, &|it| (it.open, it.is_max) == (cell.open, cell.is_max));
            if loss > SAFE_LOSS {
                (total, loss) = self.threshold(&traffic, &|it| it == cell);
            }
            (cell, (total, loss <= MOST_LOSS))
        };
        let mut cells = Vec::from_iter(traffic.standing.keys().map(|it| it.0));
        cells.dedup();
        let least = Vec::from_iter(cells.into_iter().map(least));
        let by_chart = |position: &Position, node: &Node| {
            let last = if position.hit.is_empty() { LastCard::Down } else { LastCard::Up };
            let cell = Cell::new(position.open(), position.bet, last);
            let rule = least.iter().find(|it| it.0 == cell);
            rule.map_or_else(|| node.stands(), |&(_, (total, _))| self.standing_from(total))
        };
        let player = play(&simple, &|_, node| node.stands(), &mut |_| ());
        let (bank, gain) = (play(self, &by_chart, &mut |_| ()), self.bounds.gain());
        let loss =
            |perfect: f64, worst: f64| Loss { perfect: perfect.max(0.0), worst: worst.max(0.0) };
        let is_held = |&total: &usize| traffic.gains[total] != [0.0; 3];
        let with_wild = is_held(&0).then_some(moves[later[0]]);
        let later =
            Vec::from_iter((2..LIMIT).filter(is_held).map(|it| (in_points(it), moves[later[it]])));
        Chart {
            summary: self.summary(&first, &later, with_wild, &traffic),
            first,
            later,
            with_wild,
            bank: bank_rules(&least),
            player_loses: loss(gain - player.kept, gain - player.low),
            bank_loses: loss(bank.kept - gain, bank.high - gain),
        }
    }

    /// The player's sentence is the one that most of his rows agree with.
    fn summary(
        &self,
        first: &[FirstCard],
        later: &[(f64, Move)],
        with_wild: Option<Move>,
        traffic: &Traffic,
    ) -> Summary {
        let total = |card: Card| in_points(Cards::of(&[card]).total());
        let rows = first.iter().map(|it| (total(it.card), it.best)).chain(later.iter().copied());
        let rows = Vec::from_iter(rows.chain(with_wild.map(|play| (total(Card(WILD)), play))));
        let wrong = |&(least, below): &(f64, Move)| {
            rows.iter()
                .filter(|&&(total, play)| play != if total < least { below } else { Move::Stand })
                .count()
        };
        let all = (1..=LIMIT).flat_map(|least| {
            self.rules.moves()[1..].iter().map(move |&it| (in_points(least), it))
        });
        let rule @ (player_stands_on, below) = all.min_by_key(wrong).unwrap_or((0.0, Move::Hit));
        let mut gains = [0.0; LIMIT];
        for (&(_, node), weight) in &traffic.standing {
            for (sum, gain) in gains.iter_mut().zip(self.banks_gains(self.at(node))) {
                *sum += weight * gain;
            }
        }
        let bank_stands_on = in_points(1 + best(LIMIT, |below| gains[below]));
        Summary { player_stands_on, below, exceptions: wrong(&rule) > 0, bank_stands_on }
    }

    /// What the bank gains at a node by standing on each total, from one half up.
    fn banks_gains(&self, node: &Node) -> [f64; LIMIT] {
        let showdown = self.showdown(node);
        std::array::from_fn(|below| {
            -dot(&node.belief(), &showdown.gains(&self.standing_from(below + 1)))
        })
    }

    fn standing_from(&self, least: usize) -> Vec<f64> {
        hands(self.rules).iter().map(|hand| f64::from(hand.total >= least)).collect()
    }

    /// The best total for the bank to stand on in the cells that fit, by what it believes at each node,
    /// and the most of the bet that any hand loses by it.
    fn threshold(&self, traffic: &Traffic, fits: &dyn Fn(Cell) -> bool) -> (usize, f64) {
        let (hands, mut gains, mut worst) = (hands(self.rules), [0.0; LIMIT], [SAFE_LOSS; LIMIT]);
        for (&(_, node), weight) in traffic.standing.iter().filter(|((cell, _), _)| fits(*cell)) {
            let (node, open) = (self.at(node), hands[usize::from(self.at(node).open)].cards);
            let chances = if open.len() > 1 { Vec::new() } else { self.banks_chances(node) };
            for (below, gain) in self.banks_gains(node).into_iter().enumerate() {
                gains[below] += weight * gain;
                for (hand, [stand, hit]) in hands.iter().zip(&chances).skip(1) {
                    let loss = if hand.total > below { hit - stand } else { stand - hit };
                    worst[below] = worst[below].max(2.0 * loss);
                }
            }
        }
        let safest = worst.into_iter().fold(f64::MAX, f64::min);
        let is_unsafe = |below: usize| worst[below] > safest && safest <= MOST_LOSS;
        let below = best(LIMIT, |below| if is_unsafe(below) { f64::MIN } else { gains[below] });
        (below + 1, safest)
    }

    fn traffic(&self) -> Traffic {
        let (hands, mut traffic) = (hands(self.rules).len(), Traffic::default());
        for ((bet, stake), root) in self.rules.bets().into_iter().zip(self.roots) {
            let shares = self.shares_of(bet);
            traffic.swapping = vec![0.0; hands];
            self.follow(
                root,
                0,
                bet,
                LastCard::Down,
                &self.dealt(0, |card| stake * shares[card].max(SLIP)),
                &mut traffic,
            );
            for shown in (1..hands).filter(|_| self.rules.swap()) {
                let weights = self.dealt(shown, |_| traffic.swapping[shown]);
                self.follow(self.swaps[shown], shown, bet, LastCard::Down, &weights, &mut traffic);
            }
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

    fn follow(
        &self,
        number: u16,
        open: usize,
        bet: Option<Move>,
        last: LastCard,
        weights: &ByCard,
        traffic: &mut Traffic,
    ) {
        let (hands, node, mut hitting) =
            (hands(self.rules), self.at(number), [[0.0; KINDS]; KINDS]);
        let cell = Cell::new(hands[open].cards, bet, last);
        for &(card, held) in hands[open].next.iter().filter(|&&(card, _)| weights[card] > 0.0) {
            let [stands, hits, swaps] =
                node.hidden[card].shares.map(|share| weights[card] * real(share).max(SLIP));
            *traffic.standing.entry((cell, number)).or_default() += stands;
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
                self.follow(node.next[drawn], next, bet, LastCard::Up, &weights, traffic);
            }
        }
    }
}
