//! Orko as its judge sends it.

mod deal;
pub mod filter;
mod pruning;
mod statement;
mod suite;

use std::time::Duration;

use self::deal::{Deal, MOST_DEALS, STARS, shuffled_openings};
use super::cards::Orko;
use super::cases;
use super::ranks::Ranks;
use super::solver::Solver;
use crate::base::Random;
use crate::contest::{Description, Flaw, Judge, Language, MEGABYTE, Problem, Statement};

/// The slow one comes last, since a small deck does not show it.
const FLAWS: &[Flaw] = &[
    (
        "wrong_answer/lets_a_discard_win",
        &[["follow && reply > lead", "reply % RANKS > lead % RANKS"]],
    ),
    ("wrong_answer/leaves_the_leader_out_of_its_key", &[["2 * left + leader", "left"]]),
    ("wrong_answer/keeps_its_memo", &[["memset(memo, 0, sizeof memo);", ""]]),
    (
        "time_limit_exceeded/has_no_memo_and_no_cutoff",
        &[["slot->key == key", "0"], ["worst <= best", "0"]],
    ),
];

/// The problem with this deck.
#[derive(Clone, Copy)]
pub struct OrkoProblem(pub Ranks);

impl Problem for OrkoProblem {
    type Game = Orko;
    type Case = Deal;

    const JUDGE: Judge = Judge::Dmoj;
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MEMORY_LIMIT: Option<u64> = Some(16 * MEGABYTE);
    const FORMS: usize = STARS.len();
    const MOST_CASES: usize = MOST_DEALS;
    /// Plain minimax is a right solution, and ten unlucky deals can take it over the limit.
    const RANDOM_CASES: usize = 5;
    const TRIAL_CASES: u64 = 200;
    const PLAIN: [&str; 2] = [
        include_str!("../../contest/templates/orko-plain.c"),
        include_str!("../../contest/templates/orko_plain.py"),
    ];

    fn input(deals: &[Deal], form: usize) -> String {
        let mut text = Vec::new();
        deals.iter().for_each(|deal| cases::write_line(&deal.cards, &mut text));
        format!("{}{}\n", String::from_utf8_lossy(&text), vec!["*"; STARS[form]].join(" "))
    }

    fn answer(solver: &Solver, deal: &Deal) -> String {
        solver.answer(&deal.position()).to_string()
    }

    fn statement(self) -> impl Statement {
        statement::Checker::new(self.0)
    }

    fn suite(self, solver: &Solver, random: &mut Random) -> Vec<(String, Vec<Deal>)> {
        suite::groups(self.0, solver, random)
    }

    /// The statement bounds no number of deals. The second file has the other number of stars.
    fn graded(suite: Vec<Deal>) -> Vec<Vec<Deal>> {
        let few = suite.iter().rev().take(MOST_DEALS).cloned().collect();
        vec![suite, few]
    }

    fn random_case(self, random: &mut Random) -> Deal {
        Deal::random(self.0, random)
    }

    fn every_case(self, random: &mut Random) -> Option<Vec<Deal>> {
        let hands = shuffled_openings(self.0, random)?;
        Some(hands.into_iter().map(|hand| Deal::disguised(self.0, hand, random)).collect())
    }

    fn simpler(self, deal: &Deal) -> Vec<Deal> {
        deal.simpler()
    }

    fn is_solved_by_submission(self) -> bool {
        self.0 == Ranks::JUDGE
    }

    fn submission(language: Language) -> &'static str {
        match language {
            Language::C => include_str!(concat!(env!("OUT_DIR"), "/orko.c")),
            Language::Python => include_str!(concat!(env!("OUT_DIR"), "/orko.py")),
        }
    }

    fn plain(self) -> Option<(String, &'static [Flaw])> {
        let shown = match self.0.get() {
            1 => 0,
            2..=4 => FLAWS.len() - 1,
            5..=7 => FLAWS.len(),
            _ => return None,
        };
        Some((Self::PLAIN[0].replace("RANKS = 5", &format!("RANKS = {}", self.0)), &FLAWS[..shown]))
    }

    fn description(self) -> Description {
        statement::description(self.0)
    }

    fn validator(self) -> String {
        let source = include_str!(concat!(env!("OUT_DIR"), "/orko-validator.c"));
        format!("#define RANKS {}\n\n{source}", self.0)
    }
}
