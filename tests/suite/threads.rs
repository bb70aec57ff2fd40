//! Threads that share a solver get the answers of one thread alone.

use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::thread;

use cardbase::{orko, seven};

use crate::helpers::case_file;
use crate::helpers::run::cardbase;

const THREADS: usize = 8;

/// Each thread goes through all states, from its own starting point.
fn assert_all_threads_get<S: Sync, A: PartialEq + Debug + Sync>(
    states: &[S],
    expected: &[A],
    answer: impl Fn(&S) -> A + Sync,
) {
    thread::scope(|scope| {
        for first in (0..THREADS).map(|thread| thread * states.len() / THREADS) {
            let answer = &answer;
            scope.spawn(move || {
                for at in (first..states.len()).chain(0..first) {
                    assert_eq!(answer(&states[at]), expected[at]);
                }
            });
        }
    });
}

#[test]
fn seven_and_a_half() {
    let files = ["seven-halves.in", "seven-off-table.in"].map(case_file);
    let cases: Vec<seven::Case> = files
        .iter()
        .flat_map(|file| file.lines().skip(1))
        .map(|line| line.parse().unwrap())
        .collect();
    let solver = seven::Solver::embedded();
    let expected: Vec<_> = cases.iter().map(|case| solver.answer(case)).collect();
    assert_all_threads_get(&cases, &expected, |case| solver.answer(case));
}

#[test]
fn orko() {
    let deals = [5, 7, 9, 11].into_iter().flat_map(|values| {
        let ranks = orko::Ranks::new(values).unwrap();
        let text = cardbase(&["cases", "orko", "--count=12", "--ranks", &values.to_string()]).ok();
        let deal = |line: &str| orko::Position::deal(ranks, line.parse().unwrap(), None).unwrap();
        text.lines().take(12).map(deal).collect::<Vec<_>>()
    });
    let deals: Vec<_> = deals.collect();
    let alone = orko::Solver::live().with_threads(NonZeroUsize::MIN);
    let expected: Vec<_> = deals.iter().map(|deal| alone.answer(deal)).collect();
    let shared = orko::Solver::embedded().with_threads(NonZeroUsize::new(3).unwrap());
    assert_all_threads_get(&deals, &expected, |deal| shared.answer(deal));
}
