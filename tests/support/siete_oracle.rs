//! Best replies to the advice for siete y media, which it asks for as text, a position at a time.

use std::collections::HashMap;

use cardbase::siete::{Card, Double, Move, Rules, Solver};

const NAMES: [&str; 9] = ["F", "1", "2", "3", "4", "5", "6", "7", "W"];
const WILD: usize = 8;

/// A number for each card that the player may hide.
type ByCard = [f64; 9];

/// What the player gains if the bank, and then if he himself, makes a best reply to the advice.
pub fn bounds(solver: &Solver, rules: Rules) -> [f64; 2] {
    [true, false].map(|bank_replies| {
        let mut game = Game::new(solver, rules, bank_replies);
        let first: ByCard = std::array::from_fn(|card| game.chance(card, &[]));
        let bets = [(Move::Min, "min", 1.0), (Move::Max, "max", rules.max_bet().into())];
        let bets = bets.map(|(play, bet, stake)| {
            let shares: ByCard = std::array::from_fn(|card| match rules.max_bet() {
                _ if first[card] == 0.0 => 0.0,
                1 => f64::from(play == Move::Min),
                _ => game.share(NAMES[card], play),
            });
            game.bet = bet.into();
            let gains =
                game.player(&[], &[], std::array::from_fn(|card| first[card] * shares[card]));
            (shares, gains.map(|gain| stake * gain))
        });
        (0..9).map(|card| first[card] * game.choice(bets.map(|it| (it.0[card], it.1[card])))).sum()
    })
}

/// The most that a player who makes this bet can gain against the advice, with each first card.
pub fn best_gains(solver: &Solver, rules: Rules, bet: u8) -> ByCard {
    let mut game = Game { bet: format!("bet {bet}"), ..Game::new(solver, rules, false) };
    game.player(&[], &[], [1.0; 9]).map(|gain| gain * f64::from(bet))
}

/// What he gains with each first card if he makes this bet, and stands.
pub fn standing_gains(solver: &Solver, rules: Rules, bet: u8) -> ByCard {
    let hands = (0..8).map(|card| (card, vec![card])).collect();
    let gains = Game::new(solver, rules, false).showdown(format!("bet {bet} x"), hands, [1.0; 9]);
    gains.map(|gain| gain * f64::from(bet))
}

/// In half points.
fn total(cards: &[usize]) -> usize {
    let plain: usize =
        cards.iter().filter(|&&card| card != WILD).map(|&card| (2 * card).max(1)).sum();
    let with_wild = (0..8).map(|card: usize| plain + (2 * card).max(1)).filter(|&sum| sum <= 15);
    if cards.contains(&WILD) { with_wild.max().unwrap_or(16) } else { plain }
}

fn text(cards: &[usize]) -> String {
    Vec::from_iter(cards.iter().map(|&card| NAMES[card])).join(" ")
}

type Counts = [u8; 9];

fn counts(cards: &[usize]) -> Counts {
    let mut counts = [0; 9];
    cards.iter().for_each(|&card| counts[card] += 1);
    counts
}

struct Game<'a> {
    solver: &'a Solver,
    rules: Rules,
    seen: Vec<usize>,
    bank_replies: bool,
    bet: String,
    swaps: HashMap<Counts, f64>,
}

/// The bank's turn: what it sees of the player, and his cards with each hidden one.
struct Showdown {
    seen: String,
    hands: Vec<(usize, Vec<usize>)>,
    prizes: ByCard,
    known: HashMap<Counts, ByCard>,
}

impl<'a> Game<'a> {
    fn new(solver: &'a Solver, rules: Rules, bank_replies: bool) -> Self {
        let number = |card: &Card| NAMES.iter().position(|&name| name == card.to_string()).unwrap();
        let seen = rules.seen().iter().map(number).collect();
        Self { solver, rules, seen, bank_replies, bet: String::new(), swaps: HashMap::new() }
    }

    /// The chance of each card once these have gone. It is 0 throughout if they cannot all go.
    fn chances(&self, gone: &[&[usize]]) -> ByCard {
        let wild = f64::from(self.rules.wild());
        let mut left = [12.0 - wild, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, wild];
        gone.iter().copied().flatten().chain(&self.seen).for_each(|&card| left[card] -= 1.0);
        let all: f64 = left.iter().sum();
        if left.iter().all(|&count| count >= 0.0) {
            left.map(|count| count / all)
        } else {
            [0.0; 9]
        }
    }

    fn chance(&self, card: usize, gone: &[usize]) -> f64 {
        self.chances(&[gone])[card]
    }

    fn share(&self, line: &str, play: Move) -> f64 {
        let advice = self.solver.advise(self.rules, &line.parse().unwrap()).expect(line);
        advice.moves.iter().find(|choice| choice.play == play).map_or(0.0, |choice| choice.share)
    }

    /// The player's gain from moves with these shares and gains.
    fn choice<const N: usize>(&self, moves: [(f64, f64); N]) -> f64 {
        match self.bank_replies {
            true => moves.iter().map(|(share, gain)| share * gain).sum(),
            false => moves.iter().map(|&(_, gain)| gain).fold(f64::MIN, f64::max),
        }
    }

    fn player(&mut self, shown: &[usize], hit: &[usize], weights: ByCard) -> ByCard {
        let (open, all) = ([shown, hit].concat(), |card| [shown, &[card], hit].concat());
        let cards = (0..9).filter(|&card| self.chance(card, &open) > 0.0 && total(&all(card)) < 15);
        // With the wild card, a hand below 7½ may have passed through it.
        let stopped = |card| (1..=all(card).len()).any(|at| total(&all(card)[..at]) >= 15);
        let cards = Vec::from_iter(cards.filter(|&card| !stopped(card)));
        if cards.is_empty() {
            return [0.0; 9];
        }
        let line = |hidden: &str| format!("{} {} x{hidden} {}", self.bet, text(shown), text(hit));
        let [stands, hits, swaps] = [Move::Stand, Move::Hit, Move::Swap].map(|play| -> ByCard {
            let share = |card: usize| self.share(&line(NAMES[card]), play);
            std::array::from_fn(|card| if cards.contains(&card) { share(card) } else { 0.0 })
        });
        let hands = cards.iter().map(|&card| (card, all(card))).collect();
        let standing = std::array::from_fn(|card| weights[card] * stands[card]);
        let (standing, mut hitting) = (self.showdown(line(""), hands, standing), [0.0; 9]);
        for drawn in 0..9 {
            let chances: ByCard = std::array::from_fn(|card| self.chance(drawn, &all(card)));
            if self.chance(drawn, &open) > 0.0 {
                let weights =
                    std::array::from_fn(|card| weights[card] * hits[card] * chances[card]);
                let after = self.player(shown, &[hit, &[drawn]].concat(), weights);
                for &card in cards.iter().filter(|&&card| chances[card] > 0.0) {
                    let ended = self.ended(&[&all(card)[..], &[drawn]].concat());
                    hitting[card] += chances[card] * ended.unwrap_or(after[card]);
                }
            }
        }
        std::array::from_fn(|card| {
            let swapping = if self.rules.swap() && cards.contains(&card) {
                self.swap(&all(card))
            } else {
                -9.0
            };
            self.choice([
                (stands[card], standing[card]),
                (hits[card], hitting[card]),
                (swaps[card], swapping),
            ])
        })
    }

    fn swap(&mut self, shown: &[usize]) -> f64 {
        if !self.swaps.contains_key(&counts(shown)) {
            let chances: ByCard = std::array::from_fn(|card| self.chance(card, shown));
            let after = self.player(shown, &[], chances);
            let cards = (0..9).filter(|&card| chances[card] > 0.0);
            let gains = cards.map(|card| {
                chances[card] * self.ended(&[shown, &[card]].concat()).unwrap_or(after[card])
            });
            let gain = gains.sum();
            self.swaps.insert(counts(shown), gain);
        }
        self.swaps[&counts(shown)]
    }

    /// The gain of a player who is bust or has 7½.
    fn ended(&mut self, cards: &[usize]) -> Option<f64> {
        if total(cards) == 15 && !self.swaps.contains_key(&counts(cards)) {
            let (seen, hands) =
                (format!("{} {}", self.bet, text(cards)), vec![(0, cards.to_vec())]);
            let gain = self.showdown(seen, hands, [1.0; 9]);
            self.swaps.insert(counts(cards), gain[0]);
        }
        (total(cards) >= 15).then(|| self.swaps.get(&counts(cards)).copied().unwrap_or(-1.0))
    }

    fn showdown(&self, seen: String, hands: Vec<(usize, Vec<usize>)>, weights: ByCard) -> ByCard {
        let (double, mut prizes) = (self.rules.double(), [0.0; 9]);
        for (card, hand) in &hands {
            let is_double =
                double == Double::Always || double == Double::TwoCards && hand.len() == 2;
            prizes[*card] = if is_double && total(hand) == 15 { 2.0 } else { 1.0 };
        }
        self.bank(&mut Showdown { seen, hands, prizes, known: HashMap::new() }, &[], weights)
    }

    fn bank(&self, showdown: &mut Showdown, held: &[usize], weights: ByCard) -> ByCard {
        if total(held) > 15 {
            return showdown.prizes;
        }
        if let Some(&known) = showdown.known.get(&counts(held)) {
            return known;
        }
        let (own, mut standing, mut hitting) = (total(held), showdown.prizes, [0.0; 9]);
        let is_royal = |hand: &[usize]| self.rules.royal() && hand.len() == 2 && total(hand) == 15;
        let beaten = showdown.hands.iter();
        let beaten =
            beaten.filter(|(_, hand)| total(hand) <= own && !(is_royal(hand) && held.len() > 2));
        beaten.for_each(|(card, _)| standing[*card] = -1.0);
        let advised = match own {
            0 => Some(0.0),
            15 => Some(1.0),
            _ if self.bank_replies => None,
            _ => Some(self.share(&format!("{} / {}", showdown.seen, text(held)), Move::Stand)),
        };
        let mut next = [[0.0; 9]; 9];
        showdown.hands.iter().for_each(|(card, hand)| next[*card] = self.chances(&[hand, held]));
        for drawn in (0..9).filter(|_| advised != Some(1.0)) {
            let chances: ByCard = next.map(|chances| chances[drawn]);
            if chances != [0.0; 9] {
                let weights = std::array::from_fn(|card| weights[card] * chances[card]);
                let after = self.bank(showdown, &[held, &[drawn]].concat(), weights);
                (0..9).for_each(|card| hitting[card] += chances[card] * after[card]);
            }
        }
        let lead: f64 = (0..9).map(|card| weights[card] * (hitting[card] - standing[card])).sum();
        let share = advised.unwrap_or(f64::from(lead > 0.0));
        let gains =
            std::array::from_fn(|card| share * standing[card] + (1.0 - share) * hitting[card]);
        showdown.known.insert(counts(held), gains);
        gains
    }
}
