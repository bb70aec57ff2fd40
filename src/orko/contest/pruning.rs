//! Rules of thumb with which a solution may prune its search, and the deals that prove them wrong.

use std::collections::HashMap;

use crate::base::Control;
use crate::orko::cards::{Card, Hand};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::tricks::canonical::{patterns, sorted};
use crate::tricks::limits::SUITS;
use crate::tricks::{Round, Side};

/// The search for deals ends once it has solved this many positions.
const MOST_POSITIONS: usize = 40_000;

/// The moments at which a player chooses.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Lead,
    Follow,
    Discard,
}

/// At one kind of choice, only the legal cards with the highest score are tried.
pub struct PruningRule {
    pub name: &'static str,
    choice: Choice,
    score: fn(Seen) -> i32,
    /// Whether the score compares values across colours, so that gaps between them matter.
    reads_values: bool,
}

/// A card, with the two hands' cards of its colour.
#[derive(Clone, Copy)]
struct Seen {
    card: Card,
    mine: Hand,
    his: Hand,
    led: Option<Card>,
}

impl Seen {
    fn value(self) -> i32 {
        self.card.value().into()
    }

    fn length(self) -> i32 {
        self.mine.len() as i32
    }

    fn surplus(self) -> i32 {
        self.length() - self.his.len() as i32
    }

    fn is_winner(self) -> bool {
        self.his.cards().all(|his| his < self.card)
    }

    fn is_lowest(self) -> bool {
        self.mine.cards().next() == Some(self.card)
    }

    fn takes(self) -> bool {
        self.led.is_some_and(|led| self.card.beats(led, None))
    }
}

const fn by_order(name: &'static str, choice: Choice, score: fn(Seen) -> i32) -> PruningRule {
    PruningRule { name, choice, score, reads_values: false }
}

const fn by_value(name: &'static str, choice: Choice, score: fn(Seen) -> i32) -> PruningRule {
    PruningRule { name, choice, score, reads_values: true }
}

pub const PRUNING_RULES: [PruningRule; 18] = [
    by_value("lead-highest", Choice::Lead, Seen::value),
    by_order("lead-lowest-of-colour", Choice::Lead, |seen| seen.is_lowest().into()),
    by_order("lead-winners-first", Choice::Lead, |seen| seen.is_winner().into()),
    by_order("lead-losers-first", Choice::Lead, |seen| (!seen.is_winner()).into()),
    by_order("lead-winner-or-lowest", Choice::Lead, |seen| {
        (seen.is_winner() || seen.is_lowest()).into()
    }),
    by_order("lead-longest-colour", Choice::Lead, Seen::length),
    by_order("lead-most-surplus", Choice::Lead, Seen::surplus),
    by_order("lead-into-void-first", Choice::Lead, |seen| seen.his.is_empty().into()),
    by_order("lead-into-void-last", Choice::Lead, |seen| (!seen.his.is_empty()).into()),
    by_order("win-with-highest", Choice::Follow, |seen| {
        if seen.takes() { seen.value() } else { -seen.value() }
    }),
    by_order("follow-with-lowest", Choice::Follow, |seen| -seen.value()),
    by_value("discard-lowest", Choice::Discard, |seen| -seen.value()),
    by_order("discard-from-longest", Choice::Discard, Seen::length),
    by_order("discard-from-shortest", Choice::Discard, |seen| -seen.length()),
    by_order("discard-most-surplus", Choice::Discard, Seen::surplus),
    by_order("discard-any-surplus", Choice::Discard, |seen| (seen.surplus() > 0).into()),
    by_order("discard-losers-first", Choice::Discard, |seen| (!seen.is_winner()).into()),
    by_order("discard-unled-colour", Choice::Discard, |seen| seen.his.is_empty().into()),
];

impl PruningRule {
    /// Whether a game ends with another result than `deal` promises, if each player picks the best
    /// of the cards that this rule leaves. In a deck too large for minimax that is a strong sign.
    pub fn misleads(&self, deal: Position, solver: &Solver) -> bool {
        let (evaluator, mut round) = (solver.engine().start(Control::default()), Round::new(deal));
        while !round.is_over() {
            let (position, mut best) = (round.position(), None);
            let value = evaluator.value(&position);
            for card in self.cards(&position) {
                best = best.max(Some((evaluator.value_after(&position, card), card)));
                if best.is_some_and(|(tricks, _)| tricks == value) {
                    break;
                }
            }
            let Some((_, card)) = best else { break };
            round.play_legal(card);
        }
        round.taken(Side::Hand) != evaluator.value(&deal)
    }

    /// Up to `count` of the hands on which minimax with this rule disagrees with `solver`.
    pub fn refutations(
        &self,
        ranks: Ranks,
        hands: &[Hand],
        count: usize,
        solver: &Solver,
    ) -> Vec<Hand> {
        let mut search = Pruned { rule: self, known: HashMap::new() };
        let tried = hands.iter().map_while(|&hand| {
            let deal = Position::fresh(ranks, hand);
            let has_room = search.known.len() < MOST_POSITIONS;
            has_room.then(|| (search.tricks(&deal) != solver.answer(&deal)).then_some(hand))
        });
        tried.flatten().take(count).collect()
    }

    /// At other choices it keeps a best card, but few: `PROOFS.md` says which can be left out.
    fn cards(&self, position: &Position) -> Hand {
        let legal = position.legal_cards();
        let choice = match position.led {
            None => Choice::Lead,
            Some(led) if legal.of_colour(led.colour()).is_empty() => Choice::Discard,
            Some(_) => Choice::Follow,
        };
        let seen = |card: Card| {
            let [mine, his] =
                [position.hand, position.against].map(|hand| hand.of_colour(card.colour()));
            Seen { card, mine, his, led: position.led }
        };
        let score = |card: Card| if choice == self.choice { (self.score)(seen(card)) } else { 0 };
        let best = legal.cards().map(score).max();
        let kept = legal.cards().filter(|&card| Some(score(card)) == best);
        // Of the replies in one colour that win, or that lose, the lowest is best.
        let mut last_sort = None;
        let is_needed = |card: &Card| {
            let sort = Some((card.colour(), seen(*card).takes()));
            choice == Choice::Lead || std::mem::replace(&mut last_sort, sort) != sort
        };
        kept.filter(is_needed).collect()
    }
}

/// Minimax in which both players keep to a rule.
struct Pruned<'a> {
    rule: &'a PruningRule,
    known: HashMap<[u32; SUITS], u8>,
}

impl Pruned<'_> {
    fn tricks(&mut self, position: &Position) -> u8 {
        let key = position.led.is_none().then(|| self.key(position));
        if let Some(&known) = key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        let cards = self.rule.cards(position);
        let after = |card| match position.after(card) {
            (next, true) => 1 + self.tricks(&next),
            (next, false) => next.tricks() - self.tricks(&next),
        };
        let best = cards.cards().map(after).max().unwrap_or(0);
        self.known.extend(key.map(|key| (key, best)));
        best
    }

    fn key(&self, &Position { hand, against, .. }: &Position) -> [u32; SUITS] {
        let [mine, his] = [hand, against].map(|hand| hand.suits().map(u32::from));
        sorted(match self.rule.reads_values {
            true => std::array::from_fn(|colour| mine[colour] << 16 | his[colour]),
            false => patterns(hand, against).map(|pattern| pattern.0.into()),
        })
    }
}
