//! Orko as its judge sends it.

mod deal;
pub mod filter;
mod pruning;
mod statement;
mod suite;

use std::time::Duration;

use self::deal::{CARDS, Deal, MOST_DEALS, STARS, shuffled_openings};
use super::cards::{Hand, Orko};
use super::cases;
use super::ranks::Ranks;
use super::solver::Solver;
use crate::base::random::Random;
use crate::contest::{Contest, Language};

impl Contest for Orko {
    type Case = Deal;
    type Statement = statement::Checker;

    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const FORMS: usize = STARS.len();
    const MOST_CASES: usize = MOST_DEALS;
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
        Deal::random(random)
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
        let mut colours = hand.suits();
        colours.sort_by(|a, b| b.cmp(a));
        let whole = [
            Hand::of_distinct(&Vec::from_iter(deck.cards().take(CARDS))),
            Hand::from_suits(colours),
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
