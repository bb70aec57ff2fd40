//! Threads that share a solver get the known answers.

use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::thread;

use cardbase::{Input, orko, seven, whist};

use crate::helpers::case_file;

const THREADS: usize = 4;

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

/// The lines of a file of cases that parse as states, and their known answers.
fn known<S>(name: &str, parse: impl Fn(&str) -> Option<S>) -> (Vec<S>, Vec<String>) {
    let states = case_file(&format!("{name}.in")).lines().filter_map(parse).collect();
    (states, case_file(&format!("{name}.out")).lines().map(String::from).collect())
}

#[test]
fn seven_and_a_half() {
    let solver = seven::Solver::embedded().with_threads(NonZeroUsize::new(3).unwrap());
    for name in ["seven-halves", "seven-off-table"] {
        let (cases, expected) = known(name, |line| line.parse::<seven::Case>().ok());
        assert_all_threads_get(&cases, &expected, |case| solver.answer(case).to_string());

        // So many searches are shared among the solver's own threads.
        let input: String = cases.iter().map(|case| format!("{case}\n")).collect();
        let mut answers = Vec::new();
        solver.judge(Input::new(input.repeat(8).as_bytes()), &mut answers).unwrap();
        assert_eq!(answers, (expected.join("\n") + "\n").repeat(8).as_bytes());
    }
}

#[test]
fn orko() {
    let (deals, expected) =
        known("orko-ranks-13", |line| orko::Ranks::MOST.read_position(line).ok());
    // With more threads than callers, the spare ones join the callers' searches.
    let shared = orko::Solver::embedded().with_threads(NonZeroUsize::new(3 * THREADS).unwrap());
    assert_all_threads_get(&deals, &expected, |deal| shared.answer(deal).to_string());
}

#[test]
fn whist() {
    let shared = whist::Solver::embedded().with_threads(NonZeroUsize::new(3 * THREADS).unwrap());
    for name in ["whist-endings", "whist-led", "whist-larger"] {
        let (endings, expected) = known(name, |line| line.parse::<whist::Position>().ok());
        assert_all_threads_get(&endings, &expected, |ending| shared.answer(ending).to_string());
    }
}
