//! What a game that has a judge tells about it.

use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

use serde::Serialize;

use super::judges::Judge;
use super::validate::Statement;
use crate::base::Random;
use crate::solver::{Solvable, Solver};

/// The judges' megabyte.
pub const MEGABYTE: u64 = 1 << 20;

/// A language in which a solution can be written out.
#[derive(Clone, Copy)]
pub enum Language {
    /// C99, which is also C++.
    C,
    /// Python 3.5.
    Python,
}

/// A usual mistake in an output, which has nothing to do with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the manual lists them")]
pub enum Mistake {
    Silent,
    Endless,
    OtherText,
    Character,
    Percent,
    Swapped,
    CutOff,
    Short,
    Surplus,
    Layout,
}

/// A way to spoil the plain solution: its file among Kattis's submissions, and each text with its
/// replacement.
pub type Flaw = (&'static str, &'static [[&'static str; 2]]);

/// A statement in plain paragraphs, with an empty line between each two.
pub struct Description {
    /// The problem's name.
    pub title: &'static str,
    /// Where the problem comes from.
    pub source: &'static str,
    /// The game and the task.
    pub story: String,
    /// The format and the bounds of the input.
    pub input: String,
    /// What to print.
    pub output: &'static str,
}

/// A judge's problem, with the bounds of the original or with others.
pub trait Problem: Copy + Sync {
    /// The game that it is about.
    type Game: Solvable;
    /// One case exactly as the judge writes it.
    type Case: Clone + Debug + Eq + Hash + Send + Sync;

    /// Who hosts the original.
    const JUDGE: Judge;
    /// The judge's limit on the processor time of one run.
    const TIME_LIMIT: Duration;
    /// Its limit on memory, in bytes, if it states one.
    const MEMORY_LIMIT: Option<u64>;
    /// The ways in which the judge may frame a file, of which 0 is the plainest.
    const FORMS: usize;
    /// The most cases that a file of the suite holds.
    const MOST_CASES: usize;
    /// The cases in a random file.
    const RANDOM_CASES: usize;
    /// The cases of a trial, unless it is told otherwise or the suite has more.
    const TRIAL_CASES: u64;
    /// The solution that the manual explains, in C and in Python.
    const PLAIN: [&str; 2];

    /// The file of these cases.
    fn input(cases: &[Self::Case], form: usize) -> String;

    /// The right line of output.
    fn answer(solver: &Solver<Self::Game>, case: &Self::Case) -> String;

    /// Checks a file against the statement.
    fn statement(self) -> impl Statement;

    /// Cases that aim at real mistakes, in groups that are named for what they test.
    fn suite(
        self,
        solver: &Solver<Self::Game>,
        random: &mut Random,
    ) -> Vec<(String, Vec<Self::Case>)>;

    /// The files that `grade` hands out, given the cases of the suite. The first catches the most.
    fn graded(suite: Vec<Self::Case>) -> Vec<Vec<Self::Case>>;

    /// Any case that the judge may send.
    fn random_case(self, random: &mut Random) -> Self::Case;

    /// A case for each that differs in substance, if they are few enough to try.
    fn every_case(self, _: &mut Random) -> Option<Vec<Self::Case>> {
        None
    }

    /// Simpler cases that the judge may send, the boldest steps first. No chain of them is endless.
    fn simpler(self, case: &Self::Case) -> Vec<Self::Case>;

    /// A slip in printing, such as swapped numbers, that explains all of a wrong output, with its words.
    fn slip(_cases: &[Self::Case], _got: &str) -> Option<(Mistake, &'static str)> {
        None
    }

    /// What the original's statement does not settle in this case, if anything.
    fn open_question(_case: &Self::Case) -> Option<&'static str> {
        None
    }

    /// A solution of the original. It is empty if the build had no table to make it from.
    fn submission(language: Language) -> &'static str;

    /// Whether [`Self::submission`] keeps up with these bounds.
    fn is_solved_by_submission(self) -> bool {
        true
    }

    /// The plain solution in C, if it keeps up with these bounds, and the flaws that the suite shows.
    fn plain(self) -> Option<(String, &'static [Flaw])>;

    /// The statement, in our own words.
    fn description(self) -> Description;

    /// A program in C that exits with 42 if [`Self::statement`] allows its input, and else with 43.
    fn validator(self) -> String;
}
