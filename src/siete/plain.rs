//! The totals, the draws and the bank's turn for `replies.rs`, straight from the rules.

use std::collections::HashMap;

use super::cards::{ByCard, Cards, KINDS, WILD, by_card, dot, hands, times};
use super::rules::{Double, Rules};
use crate::points::values::{HALVES, LIMIT};

/// The wild card counts as whichever card gives the highest total that is not bust.
pub fn total(cards: Cards) -> usize {
    let others: usize = (0..WILD).map(|kind| cards.0[kind] * HALVES[kind]).sum();
    let with_wild = HALVES.iter().map(|halves| others + halves).filter(|&total| total <= LIMIT);
    if cards.0[WILD] == 0 { others } else { with_wild.max().unwrap_or(others + 1) }
}

/// That a card comes next, once these have gone.
pub fn chance(rules: Rules, gone: Cards, card: usize) -> f64 {
    let deck = Cards::deck(rules);
    deck.0[card].saturating_sub(gone.0[card]) as f64 / (deck.len() - gone.len()) as f64
}

/// The gain of a player who shows 7½. The bank then draws for a tie, which takes two cards
/// against a royal one.
pub fn gain_of_shown(rules: Rules, held: Cards) -> f64 {
    fn ties(rules: Rules, gone: Cards, bank: Cards, known: &mut HashMap<Cards, f64>) -> f64 {
        if total(bank) >= LIMIT {
            let is_royal = rules.royal() && gone.len() - bank.len() == 2;
            return f64::from(total(bank) == LIMIT && (!is_royal || bank.len() == 2));
        }
        if !known.contains_key(&bank) {
            let draws =
                (0..KINDS).map(|card| (card, chance(rules, gone, card))).filter(|it| it.1 > 0.0);
            let sum = draws
                .map(|(card, chance)| chance * ties(rules, gone.with(card), bank.with(card), known))
                .sum();
            known.insert(bank, sum);
        }
        known[&bank]
    }
    let is_double =
        rules.double() == Double::Always || rules.double() == Double::TwoCards && held.len() == 2;
    let ties = ties(rules, held, Cards::default(), &mut HashMap::new());
    (1.0 - ties) * if is_double { 2.0 } else { 1.0 } - ties
}

/// A hand of the bank. The lists are by the player's hidden card.
#[derive(Clone, Copy)]
pub struct BankHand {
    pub total: usize,
    /// The chance of getting it in one given order.
    pub chances: ByCard,
    /// The chances of then winning.
    pub by_standing: ByCard,
    pub by_drawing: ByCard,
    pub by_strategy: ByCard,
    /// The chance of this order and of then winning with the best reply, over all hidden cards.
    pub best: f64,
}

/// The bank's turn against a player who has stood.
pub struct Bank<'a> {
    rules: Rules,
    deck: Cards,
    /// His total with each hidden card that he can have, and how likely he is to stand with it.
    totals: [Option<usize>; KINDS],
    standing: &'a ByCard,
    /// By the number of each hand of the bank.
    stands: &'a [f64],
    known: Vec<Option<BankHand>>,
}

impl Bank<'_> {
    /// Gives the bank's empty hand, and all that it can come to.
    pub fn play(
        rules: Rules,
        open: Cards,
        totals: [Option<usize>; KINDS],
        standing: &ByCard,
        stands: &[f64],
    ) -> (BankHand, Vec<Option<BankHand>>) {
        let (deck, known) = (Cards::deck(rules), vec![None; hands(rules).len()]);
        let mut bank = Bank { rules, deck, totals, standing, stands, known };
        let chances = totals.map(|total| f64::from(total.is_some()));
        (bank.draw(0, Cards::default(), open, chances), bank.known)
    }

    /// `gone` are the open cards and the bank's own.
    fn draw(&mut self, number: usize, held: Cards, gone: Cards, chances: ByCard) -> BankHand {
        let (own, left) =
            (total(held), (self.deck.len() - gone.len()).saturating_sub(1).max(1) as f64);
        let by_standing = by_card(|it| f64::from(self.totals[it].is_some_and(|his| own >= his)));
        let (mut by_drawing, mut best_drawing) = ([0.0; KINDS], 0.0);
        for card in (0..KINDS).filter(|&card| own < LIMIT && total(held.with(card)) <= LIMIT) {
            let copies = self.deck.0[card].saturating_sub(gone.0[card]);
            if copies == 0 {
                continue;
            }
            let mut drawn = [copies as f64 / left; KINDS];
            drawn[card] = (copies - 1) as f64 / left;
            let next = hands(self.rules)[number].with(card).unwrap_or(0);
            let after = self.known[next].unwrap_or_else(|| {
                self.draw(next, held.with(card), gone.with(card), times(&chances, &drawn))
            });
            by_drawing =
                by_card(|hidden| by_drawing[hidden] + drawn[hidden] * after.by_strategy[hidden]);
            best_drawing += after.best;
        }
        let share = match own {
            0 => 0.0,
            LIMIT => 1.0,
            _ => self.stands[number],
        };
        let by_strategy =
            by_card(|hidden| share * by_standing[hidden] + (1.0 - share) * by_drawing[hidden]);
        let best = dot(self.standing, &times(&chances, &by_standing)).max(best_drawing);
        *self.known[number].insert(BankHand {
            total: own,
            chances,
            by_standing,
            by_drawing,
            by_strategy,
            best,
        })
    }
}
