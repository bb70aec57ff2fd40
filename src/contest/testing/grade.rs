//! Judges the output of a solution that its author has run himself, a file at a time.

use serde::Serialize;

use super::mistake::diagnose;
use crate::contest::judges::{Code, answers};
use crate::contest::problem::{Mistake, Problem};
use crate::contest::suite::{Plan, Test};
use crate::solver::{Solvable, Solver};

/// What the judge would say of an output.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The problem's game.
    #[serde(skip)]
    pub game: crate::table::Game,
    /// The number of the file, from 1.
    pub file: usize,
    /// How many files there are.
    pub files: usize,
    /// The cases of the file.
    pub cases: usize,
    /// Those whose answer is right, and in its place among the words.
    pub right: usize,
    /// The judge's verdict, in its own letters.
    pub judge: String,
    /// A usual mistake that explains the output.
    pub mistake: Option<Mistake>,
    /// What is wrong, in words.
    pub cause: Option<String>,
    /// The first wrong case, unless the cause is not in the game.
    pub wrong: Option<WrongCase>,
}

/// A case whose answer is wrong.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct WrongCase {
    /// From 1.
    pub number: usize,
    /// A file with that case alone.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// The words in its place.
    pub got: String,
    /// Whether the statement leaves this case open, so that the answer is our reading.
    pub open: bool,
}

/// The files that a student is handed, in order.
pub struct Files<P: Problem>(Vec<Vec<P::Case>>);

impl<P: Problem> Files<P> {
    pub fn new(problem: P, solver: &Solver<P::Game>) -> Self {
        let plan = Plan::suite(problem, solver, 0);
        Self(P::graded((0..plan.tests()).flat_map(|number| plan.test(number).cases).collect()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The input and the right output of a file, from 1.
    pub fn texts(&self, file: usize, solver: &Solver<P::Game>) -> [String; 2] {
        let (cases, form) = (self.0[file - 1].clone(), (file - 1) % P::FORMS);
        Test { name: String::new(), cases, form }.texts::<P>(solver)
    }

    pub fn grade(&self, file: usize, solver: &Solver<P::Game>, got: &str) -> Grade {
        let (cases, [_, expected]) = (&self.0[file - 1], self.texts(file, solver));
        let code = P::JUDGE.check(&expected, got);
        let (mistake, cause) = match code {
            Code::Accepted => (None, None),
            Code::OutputLimit => (Some(Mistake::Endless), Some("it printed over 24 MB".into())),
            _ => {
                let (mistake, cause) = diagnose::<P>(cases, &expected, got);
                (mistake, Some(cause))
            }
        };
        let wrong =
            Vec::from_iter(answers(&expected, got).enumerate().filter(|(_, it)| it.0 != it.1));
        let first = wrong.first().filter(|_| matches!(mistake, None | Some(Mistake::Short)));
        Grade {
            game: <P::Game as Solvable>::GAME,
            file,
            files: self.len(),
            cases: cases.len(),
            right: cases.len() - wrong.len(),
            judge: code.to_string(),
            mistake,
            cause,
            wrong: first.map(|&(at, (expected, ref got))| WrongCase {
                number: at + 1,
                input: P::input(&cases[at..=at], 0),
                expected: expected.into(),
                got: got.clone(),
                open: P::open_question(&cases[at]).is_some(),
            }),
        }
    }
}
