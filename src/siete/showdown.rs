//! The bank's turn, against a player who has stood with certain cards open.

use super::cards::{ByCard, Cards, Hand, KINDS, by_card, certainly, dot, hands, times};
use super::rules::Rules;
use crate::points::values::LIMIT;

/// Standing wins a tie with drawing, and rounding must not decide one.
const TIE: f64 = 1.0 - 1e-13;

pub struct Showdown {
    hands: &'static [Hand],
    /// For each hand of the bank and each hidden card: the chance that the hand comes in one given
    /// order, and that chance again if it is enough to win.
    chances: Vec<ByCard>,
    wins: Vec<ByCard>,
}

impl Showdown {
    pub fn new(rules: Rules, open: Cards) -> Self {
        let (hands, left) = (hands(rules), open.rest(rules));
        let totals: [usize; KINDS] = std::array::from_fn(|hidden| open.with(hidden).total());
        let mut chances = vec![[1.0; KINDS]; hands.len()];
        for (at, Hand { cards, next, .. }) in hands.iter().enumerate() {
            let all = left.len().saturating_sub(1 + cards.len()).max(1) as f64;
            for &(card, to) in next {
                let (copies, before) =
                    (left.0[card].saturating_sub(cards.0[card]) as u8, chances[at]);
                chances[to] = by_card(|hidden| before[hidden] * f64::from(copies) / all);
                chances[to][card] = before[card] * f64::from(copies.saturating_sub(1)) / all;
            }
        }
        let wins = hands.iter().zip(&chances).map(|(hand, chances)| {
            let wins_tie = rules.bank_wins_tie(open.len() + 1, hand.cards.len());
            let beaten = if wins_tie { hand.total } else { hand.total.min(LIMIT - 1) };
            by_card(|hidden| if totals[hidden] <= beaten { chances[hidden] } else { 0.0 })
        });
        Self { hands, wins: wins.collect(), chances }
    }

    /// Goes through the bank's hands from the largest down. `stands` gets the chances of winning with
    /// one by standing and by drawing, both times its [`Self::weight`], and gives the share of standing.
    pub fn weigh(&self, belief: &ByCard, mut stands: impl FnMut(usize, [f64; 2]) -> f64) {
        let mut won = vec![0.0; self.hands.len()];
        for (at, hand) in self.hands.iter().enumerate().rev() {
            let [stand, hit] =
                [dot(belief, &self.wins[at]), hand.next.iter().map(|&(_, to)| won[to]).sum()];
            let share = stands(at, [stand, hit]);
            won[at] = share * stand + (1.0 - share) * hit;
        }
    }

    /// With each hand, by standing and by drawing.
    pub fn chances_of_winning(&self, belief: &ByCard, stands: &[f64]) -> Vec<[f64; 2]> {
        let mut chances = vec![[0.0; 2]; self.hands.len()];
        self.weigh(belief, |hand, both| {
            let weight = self.weight(belief, hand);
            chances[hand] = [both[0] / weight, both[1] / weight];
            stands[hand]
        });
        chances
    }

    /// The chance of a hand in one given order, for a bank that weighs the hidden cards by `belief`.
    pub fn weight(&self, belief: &ByCard, hand: usize) -> f64 {
        dot(belief, &self.chances[hand]).max(f64::MIN_POSITIVE)
    }

    /// How likely each hidden card is, once the bank has drawn a hand.
    pub fn belief_with(&self, belief: &ByCard, hand: usize) -> ByCard {
        times(belief, &self.chances[hand]).map(|weight| weight / self.weight(belief, hand))
    }

    /// The share of standing on each hand, 0 or 1, that does best.
    pub fn best_reply(&self, belief: &ByCard) -> Vec<f64> {
        let mut stands = vec![1.0; self.hands.len()];
        self.weigh(belief, |at, [stand, hit]| {
            stands[at] =
                f64::from(stand > 0.0 && stand >= TIE * hit || self.hands[at].total == LIMIT);
            stands[at]
        });
        stands
    }

    /// In how many orders the bank comes to each hand, each counted by its share.
    pub fn orders(&self, stands: &[f64]) -> Vec<f64> {
        let mut orders = vec![0.0; self.hands.len()];
        orders[0] = 1.0;
        for (at, hand) in self.hands.iter().enumerate() {
            let drawing = orders[at] * (1.0 - stands[at]);
            if drawing > 0.0 {
                hand.next.iter().for_each(|&(_, to)| orders[to] += drawing);
            }
        }
        orders
    }

    /// The player's gain with each hidden card.
    pub fn gains(&self, stands: &[f64]) -> ByCard {
        let endings = self.orders(stands).into_iter().zip(stands).zip(&self.wins);
        let endings = endings.filter(|&((orders, stands), _)| orders * stands > 0.0);
        endings.fold([1.0; KINDS], |gains, ((orders, stands), wins)| {
            by_card(|hidden| gains[hidden] - 2.0 * orders * stands * wins[hidden])
        })
    }
}

/// A player who has shown 7½ is one whose hidden card the bank is sure of.
pub fn shown(rules: Rules, mut cards: Cards) -> (Showdown, ByCard) {
    let last = cards.0.iter().position(|&count| count > 0).unwrap_or(0);
    cards.0[last] -= 1;
    (Showdown::new(rules, cards), certainly(last))
}

/// The gain of a player who shows 7½.
pub fn gain_of_shown(rules: Rules, cards: Cards) -> f64 {
    let (showdown, belief) = shown(rules, cards);
    let wins = (1.0 + dot(&belief, &showdown.gains(&showdown.best_reply(&belief)))) / 2.0;
    wins * (1.0 + rules.prize(cards.len())) - 1.0
}
