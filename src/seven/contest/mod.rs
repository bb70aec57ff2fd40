//! Seven and a half as its judge sends it.

pub mod filter;
mod statement;
mod suite;

use std::time::Duration;

use self::statement::MOST_CASES;
use self::suite::MOST_SENT;
use super::cards::{Card, KINDS};
use super::solver::{Seven, Solver};
use super::state::{Case, Deck};
use super::{cases, live};
use crate::base::random::Random;
use crate::contest::{Contest, Language};

impl Contest for Seven {
    type Case = Case;
    type Statement = statement::Checker;

    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const FORMS: usize = 1;
    const MOST_CASES: usize = MOST_CASES;
    const RANDOM_CASES: usize = Self::MOST_CASES;
    const TRIAL_CASES: u64 = 2000;

    fn input(cases: &[Case], _: usize) -> String {
        cases.iter().fold(format!("{}\n", cases.len()), |text, case| format!("{text}{case}\n"))
    }

    fn answer(solver: &Solver, case: &Case) -> String {
        solver.answer(case).to_string()
    }

    fn suite(_: &Solver, random: &mut Random) -> Vec<(String, Vec<Case>)> {
        suite::groups(random).into_iter().map(|(name, cases)| (name.into(), cases)).collect()
    }

    fn random_case(random: &mut Random) -> Case {
        let most = [0, 0, 0, 0, 2, 9, 40, MOST_SENT][random.below(8) as usize];
        suite::allowed(random, |random| match most {
            0 => cases::random_case(&Deck::FULL, random),
            _ => suite::with_counts(random, |random, _| random.below(u64::from(most) + 1) as u32),
        })
    }

    fn every_case(_: &mut Random) -> Option<Vec<Case>> {
        None
    }

    fn simpler(case: &Case) -> Vec<Case> {
        let Case { first, deck: Deck(counts) } = *case;
        let changed = |kind: usize, count: u32| {
            std::array::from_fn(|other| if other == kind { count } else { counts[other] })
        };
        let mut decks =
            vec![[0; KINDS], counts.map(|count| count.min(1)), counts.map(|count| count / 2)];
        for shift in 0..=MOST_SENT.ilog2() {
            decks.extend(
                (0..KINDS).map(|kind| changed(kind, counts[kind] - (counts[kind] >> shift))),
            );
        }
        for (from, to) in (0..KINDS).flat_map(|from| (0..from).map(move |to| (from, to))) {
            for moved in [counts[from], counts[from].min(1)] {
                let mut lower = changed(from, counts[from] - moved);
                lower[to] = MOST_SENT.min(lower[to] + moved);
                decks.push(lower);
            }
        }
        let same_card = decks.into_iter().map(|counts| Case { first, deck: Deck(counts) });
        // A smaller deck may fail only with another first card.
        let one_fewer = (0..KINDS).map(|kind| Deck(changed(kind, counts[kind].saturating_sub(1))));
        let decks = [case.deck].into_iter().chain(suite::decks_of(0)).chain(suite::decks_of(1));
        let any_card =
            decks.chain(one_fewer.filter(|deck| deck.size() < 8)).flat_map(suite::with_any_card);
        let is_simpler =
            |other: &Case| complexity(other) < complexity(case) && !live::is_excluded(other);
        same_card.chain(any_card).filter(is_simpler).collect()
    }

    fn submission(language: Language) -> &'static str {
        match language {
            Language::C => include_str!(concat!(env!("OUT_DIR"), "/seven.c")),
            Language::Python => include_str!(concat!(env!("OUT_DIR"), "/seven.py")),
        }
    }
}

/// Fewer cards are simpler, and then lower ones.
fn complexity(case: &Case) -> (u64, u64, Card) {
    let kinds = (0..).zip(case.deck.0).map(|(kind, count)| kind * u64::from(count));
    (case.deck.size(), kinds.sum(), case.first)
}
