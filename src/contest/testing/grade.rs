//! Judges the output of a solution that its author has run himself, on the whole suite in one file.

use serde::Serialize;

use super::mistake::other_text;
use crate::contest::judges::{Code, first_wrong, words};
use crate::contest::problem::Problem;
use crate::contest::suite::{Plan, Test};
use crate::solver::Solver;

/// What the judge would say of an output.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The cases of the file.
    pub cases: usize,
    /// The judge's verdict, in its own letters.
    pub judge: String,
    /// The name of a usual mistake that explains the output.
    pub mistake: Option<&'static str>,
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

impl<C: Clone> Test<C> {
    /// All of the suite.
    pub(crate) fn whole<P: Problem<Case = C>>(problem: P, solver: &Solver<P::Game>) -> Self {
        let plan = Plan::suite(problem, solver, 0);
        let cases = (0..plan.tests()).flat_map(|number| plan.test(number).cases).collect();
        Self { name: String::new(), cases, form: 0 }
    }

    pub(crate) fn grade<P: Problem<Case = C>>(&self, solver: &Solver<P::Game>, got: &str) -> Grade {
        let ([_, expected], cases) = (self.texts::<P>(solver), self.cases.len());
        let Some((code, layout)) = P::JUDGE.check(&expected, got) else {
            return Grade {
                cases,
                judge: Code::Accepted.to_string(),
                mistake: None,
                cause: None,
                wrong: None,
            };
        };
        let (printed, per_case) = (words(got), words(&expected).len() / cases);
        let first = first_wrong(&expected, got);
        let plain = match (P::slip(&self.cases, got), other_text(&expected, got), first) {
            _ if printed.is_empty() => Some(("silent", "it printed nothing".into())),
            (Some([name, words]), _, Some(_)) => Some((name, words.into())),
            (_, Some(cause), _) => Some(("other-text", cause)),
            (.., None) if printed.len() > per_case * cases => {
                Some(("surplus", "it printed more than the answers".into()))
            }
            (.., None) => Some(("layout", layout)),
            _ => None,
        };
        let wrong = first.filter(|_| plain.is_none()).map(|at| WrongCase {
            number: at + 1,
            input: P::input(&self.cases[at..=at], 0),
            expected: P::answer(solver, &self.cases[at]),
            got: printed.chunks(per_case).nth(at).unwrap_or_default().join(" "),
            open: P::open_question(&self.cases[at]).is_some(),
        });
        let (mistake, cause) = plain.unzip();
        let cause = cause.or(first.map(|at| format!("case {} differs", at + 1)));
        Grade { cases, judge: code.to_string(), mistake, cause, wrong }
    }
}
