//! The files that a solution is given: the suite first, and then random ones.

use super::problem::Problem;
use crate::base::Random;
use crate::solver::Solver;

/// One file of input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Test<C> {
    /// What it tests, fit to be a file's name.
    pub name: String,
    /// Its cases, in order.
    pub cases: Vec<C>,
    pub(super) form: usize,
}

impl<C> Test<C> {
    /// The input, and the right output.
    pub fn texts<P: Problem<Case = C>>(&self, solver: &Solver<P::Game>) -> [String; 2] {
        let answers = self.cases.iter().map(|case| P::answer(solver, case) + "\n");
        [P::input(&self.cases, self.form), answers.collect()]
    }
}

/// The tests of one trial, in order.
pub struct Plan<P: Problem> {
    problem: P,
    fixed: Vec<Test<P::Case>>,
    random_cases: u64,
    seed: u64,
}

impl<P: Problem> Plan<P> {
    /// The suite alone.
    pub fn suite(problem: P, solver: &Solver<P::Game>, seed: u64) -> Self {
        let mut plan = Self { problem, fixed: Vec::new(), random_cases: 0, seed };
        for (name, cases) in problem.suite(solver, &mut Random::new(seed)) {
            plan.add(&name, &cases, P::MOST_CASES);
        }
        plan
    }

    /// Cut short, or filled up with random cases, to have so many cases.
    pub fn with_cases(mut self, count: u64) -> Self {
        self.random_cases = count;
        self.fixed.retain_mut(|test| {
            let is_reached = self.random_cases > 0;
            test.cases.truncate(usize::try_from(self.random_cases).unwrap_or(usize::MAX));
            self.random_cases -= test.cases.len() as u64;
            is_reached
        });
        self
    }

    /// Filled up with random cases to the usual number.
    pub fn with_usual_cases(self) -> Self {
        let in_suite = self.fixed.iter().map(|test| test.cases.len() as u64).sum();
        self.with_cases(P::TRIAL_CASES.max(in_suite))
    }

    /// Followed by every case, if the game has few enough.
    pub fn with_every_case(mut self) -> Option<Self> {
        self.add("all", &self.problem.every_case(&mut Random::new(self.seed))?, P::RANDOM_CASES);
        Some(self)
    }

    fn add(&mut self, name: &str, cases: &[P::Case], per_file: usize) {
        for cases in cases.chunks(per_file).chain(cases.is_empty().then_some(cases)) {
            self.fixed.push(Self::numbered(self.fixed.len(), name, cases.to_vec()));
        }
    }

    fn numbered(number: usize, name: &str, cases: Vec<P::Case>) -> Test<P::Case> {
        Test { name: format!("{:02}-{name}", number + 1), cases, form: number % P::FORMS }
    }

    /// The number of tests.
    pub fn tests(&self) -> usize {
        self.fixed.len() + self.random_cases.div_ceil(P::RANDOM_CASES as u64) as usize
    }

    /// Each test's name, input and right output.
    pub fn texts(&self, solver: &Solver<P::Game>) -> Vec<(String, [String; 2])> {
        let tests = (0..self.tests()).map(|number| self.test(number));
        tests.map(|test| (test.name.clone(), test.texts::<P>(solver))).collect()
    }

    /// The test with this number, which is below [`Self::tests`].
    pub fn test(&self, number: usize) -> Test<P::Case> {
        self.fixed.get(number).cloned().unwrap_or_else(|| {
            let before = ((number - self.fixed.len()) * P::RANDOM_CASES) as u64;
            let mut random =
                Random::new(Random::skipping(self.seed, number as u64).below(u64::MAX));
            let cases = (before..self.random_cases).map(|_| self.problem.random_case(&mut random));
            Self::numbered(number, "random", cases.take(P::RANDOM_CASES).collect())
        })
    }
}
