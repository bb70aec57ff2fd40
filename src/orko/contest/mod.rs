//! Orko as its judge sends it.

pub mod cases;
mod shortcuts;
mod statement;
mod suite;
pub mod wish;

use std::time::Duration;

use super::canonical::pattern::{COLOURS, JUDGE_RANKS};
use super::cards::Card;
use super::hand::Hand;
use super::ranks::Ranks;
use super::rules::Orko;
use super::solver::Solver;
use super::state::Position;
use super::table::openings;
use crate::contest::{Contest, Language};
use crate::random::Random;

const CARDS: usize = 2 * JUDGE_RANKS;
/// The statement says ten stars, and prints eleven.
const STARS: [usize; 2] = [10, 11];

/// The leader's cards, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal([Card; CARDS]);

impl Deal {
    /// The ten cards of `hand`, in order.
    fn sorted(hand: Hand) -> Self {
        let cards: Vec<Card> = hand.cards().collect();
        Self(std::array::from_fn(|at| cards[at]))
    }

    /// A deal as good as `hand`, with its colours renamed and its cards in any order.
    fn disguised(hand: Hand, random: &mut Random) -> Self {
        let mut colours = hand.colours();
        random.shuffle_first(COLOURS, &mut colours);
        let mut deal = Self::sorted(Hand::from_colours(colours));
        random.shuffle_first(CARDS, &mut deal.0);
        deal
    }

    fn hand(&self) -> Hand {
        Hand::of_distinct(&self.0)
    }

    /// Its first trick.
    pub fn position(&self) -> Position {
        Position::fresh(Ranks::JUDGE, self.hand())
    }

    /// Lower cards in earlier colours are simpler, and then a sorted line.
    fn complexity(&self) -> (u64, bool) {
        (self.hand().0, !self.0.is_sorted())
    }
}

/// A hand for each of the 8,926 openings, in random order.
fn shuffled_openings(random: &mut Random) -> Vec<Hand> {
    let mut hands: Vec<Hand> = openings::all().map(|(_, held)| Hand::from_colours(held)).collect();
    random.shuffle_first(hands.len(), &mut hands);
    hands
}

impl Contest for Orko {
    type Case = Deal;
    type Statement = statement::Checker;

    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const FORMS: usize = STARS.len();
    const MOST_CASES: usize = 10;
    /// Plain minimax is a right solution, and ten unlucky deals can take it over the limit.
    const RANDOM_CASES: usize = 5;
    const TRIAL_CASES: u64 = 200;

    fn input(deals: &[Deal], form: usize) -> String {
        let mut text = Vec::new();
        deals.iter().for_each(|deal| cases::write_line(&deal.0, &mut text));
        format!("{}{}\n", String::from_utf8_lossy(&text), vec!["*"; STARS[form]].join(" "))
    }

    fn answer(solver: &Solver, deal: &Deal) -> String {
        solver.answer(&deal.position()).to_string()
    }

    fn suite(solver: &Solver, random: &mut Random) -> Vec<(String, Vec<Deal>)> {
        suite::groups(solver, random)
    }

    fn random_case(random: &mut Random) -> Deal {
        let mut deck: Vec<Card> = Ranks::JUDGE.cards().cards().collect();
        random.shuffle_first(CARDS, &mut deck);
        Deal(std::array::from_fn(|at| deck[at]))
    }

    fn every_case(random: &mut Random) -> Option<Vec<Deal>> {
        Some(
            shuffled_openings(random)
                .into_iter()
                .map(|hand| Deal::disguised(hand, random))
                .collect(),
        )
    }

    fn simpler(deal: &Deal) -> Vec<Deal> {
        let (hand, deck) = (deal.hand(), Ranks::JUDGE.cards());
        let mut colours = hand.colours();
        colours.sort_by(|a, b| b.cmp(a));
        let whole = [
            Hand::of_distinct(&Vec::from_iter(deck.cards().take(CARDS))),
            Hand::from_colours(colours),
            hand,
        ];
        let mut deals: Vec<Deal> = whole.map(Deal::sorted).into();
        for at in (0..CARDS).rev() {
            deals.extend(Ranks::JUDGE.rest(hand).cards().map(|other| {
                let mut swapped = *deal;
                swapped.0[at] = other;
                // If the order of the cards matters, it stays.
                if deal.0.is_sorted() { Deal::sorted(swapped.hand()) } else { swapped }
            }));
        }
        deals.retain(|other| other.complexity() < deal.complexity());
        deals
    }

    fn submission(language: Language) -> &'static str {
        match language {
            Language::C => include_str!(concat!(env!("OUT_DIR"), "/orko.c")),
            Language::Python => include_str!(concat!(env!("OUT_DIR"), "/orko.py")),
        }
    }
}
