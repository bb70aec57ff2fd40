//! The files that a solution is given: the suite first, and then random ones.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::problem::Contest;
use crate::base::random::Random;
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
    pub fn texts<G: Contest<Case = C>>(&self, solver: &Solver<G>) -> [String; 2] {
        let answers = self.cases.iter().map(|case| G::answer(solver, case) + "\n");
        [G::input(&self.cases, self.form), answers.collect()]
    }
}

/// The tests of one trial, in order.
pub struct Plan<G: Contest> {
    fixed: Vec<Test<G::Case>>,
    random_cases: u64,
    seed: u64,
}

impl<G: Contest> Plan<G> {
    /// The suite alone.
    pub fn suite(solver: &Solver<G>, seed: u64) -> Self {
        let mut plan = Self { fixed: Vec::new(), random_cases: 0, seed };
        for (name, cases) in G::suite(solver, &mut Random::new(seed)) {
            plan.add(&name, &cases, G::MOST_CASES);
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

    /// Followed by every case, if the game has few enough.
    pub fn with_every_case(mut self) -> Option<Self> {
        self.add("all", &G::every_case(&mut Random::new(self.seed))?, G::RANDOM_CASES);
        Some(self)
    }

    fn add(&mut self, name: &str, cases: &[G::Case], per_file: usize) {
        for cases in cases.chunks(per_file).chain(cases.is_empty().then_some(cases)) {
            self.fixed.push(Self::numbered(self.fixed.len(), name, cases.to_vec()));
        }
    }

    fn numbered(number: usize, name: &str, cases: Vec<G::Case>) -> Test<G::Case> {
        Test { name: format!("{:02}-{name}", number + 1), cases, form: number % G::FORMS }
    }

    /// The number of tests.
    pub fn tests(&self) -> usize {
        self.fixed.len() + self.random_cases.div_ceil(G::RANDOM_CASES as u64) as usize
    }

    /// The test with this number, which is below [`Self::tests`].
    pub fn test(&self, number: usize) -> Test<G::Case> {
        self.fixed.get(number).cloned().unwrap_or_else(|| {
            let before = ((number - self.fixed.len()) * G::RANDOM_CASES) as u64;
            let mut random =
                Random::new(Random::skipping(self.seed, number as u64).below(u64::MAX));
            let cases = (before..self.random_cases).map(|_| G::random_case(&mut random));
            Self::numbered(number, "random", cases.take(G::RANDOM_CASES).collect())
        })
    }
}

/// Writes `NAME.in` and `NAME.out` for each name and its two texts. If any of those files exists
/// with other contents, it writes nothing and fails with [`ErrorKind::AlreadyExists`].
pub fn save(folder: &Path, pairs: &[(String, [String; 2])]) -> Result<(), (PathBuf, io::Error)> {
    fs::create_dir_all(folder).map_err(|error| (folder.to_owned(), error))?;
    let mut missing = Vec::new();
    for (name, texts) in pairs {
        for (extension, text) in ["in", "out"].into_iter().zip(texts) {
            let path = folder.join(format!("{name}.{extension}"));
            let is_same = |size: u64| {
                size == text.len() as u64 && fs::read(&path).is_ok_and(|old| old == text.as_bytes())
            };
            match path.metadata() {
                Ok(facts) if is_same(facts.len()) => {}
                Err(_) if !path.is_symlink() => missing.push((path, text)),
                _ => return Err((path, ErrorKind::AlreadyExists.into())),
            }
        }
    }
    missing.into_iter().try_for_each(|(path, text)| {
        let written = File::create_new(&path).and_then(|mut file| {
            // Half a file would stand in the way of the next try.
            file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))
        });
        written.map_err(|error| (path, error))
    })
}
