//! What a game that has a judge tells about it.

use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

use super::validate::Statement;
use crate::base::random::Random;
use crate::solver::{Solvable, Solver};

/// A language in which a solution can be written out.
#[derive(Clone, Copy)]
pub enum Language {
    /// C99, which is also C++.
    C,
    /// Python 3.5.
    Python,
}

/// What a game tells about its judge.
pub trait Contest: Solvable {
    /// One case exactly as the judge writes it.
    type Case: Copy + Debug + Eq + Hash + Send + Sync;
    /// Checks a file against the problem's statement.
    type Statement: Statement;

    /// The judge's limit for one run.
    const TIME_LIMIT: Duration;
    /// The ways in which the judge may frame a file, of which 0 is the plainest.
    const FORMS: usize;
    /// The most cases that a file of the suite holds.
    const MOST_CASES: usize;
    /// The cases in a random file.
    const RANDOM_CASES: usize;
    /// The cases of a trial, unless it is told otherwise. They include the whole suite.
    const TRIAL_CASES: u64;

    /// The file of these cases.
    fn input(cases: &[Self::Case], form: usize) -> String;

    /// The right line of output.
    fn answer(solver: &Solver<Self>, case: &Self::Case) -> String;

    /// Cases that aim at real mistakes, in groups that are named for what they test.
    fn suite(solver: &Solver<Self>, random: &mut Random) -> Vec<(String, Vec<Self::Case>)>;

    /// Any case that the judge may send.
    fn random_case(random: &mut Random) -> Self::Case;

    /// A case for each that differs in substance, if they are few enough to try.
    fn every_case(random: &mut Random) -> Option<Vec<Self::Case>>;

    /// Simpler cases that the judge may send, the boldest steps first. No chain of them is endless.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;

    /// A solution's source. It is empty if the build had no table to make it from.
    fn submission(language: Language) -> &'static str;
}
