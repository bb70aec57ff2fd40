//! Seven and a half as its judge sends it.

pub mod filter;
mod simpler;
mod slip;
mod statement;
mod suite;

use std::time::Duration;

use self::statement::MOST_CASES;
use self::suite::MOST_SENT;
use super::cards::KINDS;
use super::cases;
use super::solver::{Seven, Solver};
use super::state::{Case, Deck};
use crate::base::Random;
use crate::base::text::joined;
use crate::contest::{Description, Flaw, Judge, Language, Mistake, Problem, Statement};

/// The slow one comes last, since only the original bounds are known to show it.
const FLAWS: &[Flaw] = &[
    ("wrong_answer/gives_ties_to_the_dealer", &[["dealer > player", "dealer >= player"]]),
    ("wrong_answer/loses_when_the_deck_runs_out", &[["if (left == 0) return 1;", ""]]),
    (
        "wrong_answer/puts_cards_back",
        &[["deck[kind]--, left--;", ""], ["deck[kind]++, left++;", ""]],
    ),
    ("wrong_answer/draws_only_once", &[["fmax(chance, value(player, 0))", "value(player, 0)"]]),
    ("time_limit_exceeded/has_no_memo", &[["slot->key == key", "0"]]),
];

/// The problem with these as its largest counts. The original bounds none.
#[derive(Clone, Copy)]
pub struct SevenProblem(pub Option<Deck>);

impl SevenProblem {
    fn most_sent(self) -> Deck {
        self.0.unwrap_or(Deck([MOST_SENT; KINDS]))
    }

    fn most_allowed(self) -> Deck {
        self.0.unwrap_or(Deck([Deck::MOST_OF_A_KIND; KINDS]))
    }
}

impl Problem for SevenProblem {
    type Game = Seven;
    type Case = Case;

    const JUDGE: Judge = Judge::Jutge;
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MEMORY_LIMIT: Option<u64> = None;
    const FORMS: usize = 1;
    const MOST_CASES: usize = MOST_CASES;
    const RANDOM_CASES: usize = MOST_CASES;
    const TRIAL_CASES: u64 = 2000;
    const PLAIN: [&str; 2] = [
        include_str!("../../contest/templates/seven-plain.c"),
        include_str!("../../contest/templates/seven_plain.py"),
    ];

    fn input(cases: &[Case], _: usize) -> String {
        cases.iter().fold(format!("{}\n", cases.len()), |text, case| format!("{text}{case}\n"))
    }

    fn answer(solver: &Solver, case: &Case) -> String {
        solver.answer(case).to_string()
    }

    fn statement(self) -> impl Statement {
        statement::Checker::new(self.most_allowed())
    }

    fn suite(self, _: &Solver, random: &mut Random) -> Vec<(String, Vec<Case>)> {
        let mut groups = suite::groups(self.most_sent(), random);
        groups.extend(self.0.map(|most| ("largest-counts", suite::at_the_bounds(most, random))));
        groups.into_iter().map(|(name, cases)| (name.into(), cases)).collect()
    }

    fn graded(suite: Vec<Case>) -> Vec<Vec<Case>> {
        let first = suite::parsed(suite::MOST_TELLING);
        [first].into_iter().chain(suite.chunks(MOST_CASES).map(Vec::from)).collect()
    }

    fn random_case(self, random: &mut Random) -> Case {
        let (most, size) = (self.most_sent(), random.pick(&[0, 0, 0, 0, 2, 9, 40, u32::MAX]));
        suite::allowed(most, random, |random| match size {
            0 => cases::random_case(&Deck::FULL, random),
            _ => suite::with_counts(random, |random, kind| {
                random.below(u64::from(size.min(most.0[kind])) + 1) as u32
            }),
        })
    }

    fn simpler(self, case: &Case) -> Vec<Case> {
        simpler::simpler(case, self.most_sent())
    }

    fn slip(cases: &[Case], got: &str) -> Option<(Mistake, &'static str)> {
        slip::slip(cases, got)
    }

    fn open_question(case: &Case) -> Option<&'static str> {
        (case.deck.size() == 0).then_some("an empty deck")
    }

    fn submission(language: Language) -> &'static str {
        match language {
            Language::C => include_str!(concat!(env!("OUT_DIR"), "/seven.c")),
            Language::Python => include_str!(concat!(env!("OUT_DIR"), "/seven.py")),
        }
    }

    fn plain(self) -> Option<(String, &'static [Flaw])> {
        let shown = match self.0.map(|most| most.0[..3].iter().sum()) {
            None => FLAWS.len(),
            // With so few faces, 1s and 2s, no test may tell the solutions apart.
            Some(0..=2u32) => 0,
            Some(_) => FLAWS.len() - 1,
        };
        Some((Self::PLAIN[0].into(), &FLAWS[..shown]))
    }

    fn description(self) -> Description {
        statement::description(self.most_allowed())
    }

    fn validator(self) -> String {
        let source = include_str!(concat!(env!("OUT_DIR"), "/seven-validator.c"));
        format!("#define MOST_COUNTS {}\n\n{source}", joined(self.most_allowed().0, ", "))
    }
}
