//! Looks for a smaller input on which a solution gets the same verdict.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::verdict::{Run, Trial, Verdict};
use crate::base::Work;
use crate::contest::problem::Problem;
use crate::contest::suite::Test;

/// No run starts after this much time, or after so many time limits if those are longer.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_IN_LIMITS: u32 = 10;
/// A smaller input must exceed the limit by this factor, so that it surely fails again.
const TIME_MARGIN: f64 = 1.5;

pub fn patience(time_limit: Duration) -> Duration {
    PATIENCE.max(time_limit * PATIENCE_IN_LIMITS)
}

/// Takes one smaller input after another on which the run `is_alike`, until there is none or
/// patience runs out. Each has failed with nothing else running.
pub fn shrink<P: Problem>(
    trial: &Trial<P>,
    work: Work,
    mut failed: Run<P::Case>,
    is_alike: impl Fn(&Run<P::Case>) -> bool,
) -> Run<P::Case> {
    let (started, mut tried) = (Instant::now(), HashSet::new());
    let patience = patience(trial.time_limit);
    let is_slow = failed.verdict == Some(Verdict::TimeLimit);
    let (margin, mut work) = if is_slow { (TIME_MARGIN, Work::ALONE) } else { (1.0, work) };
    loop {
        let mut listed = HashSet::new();
        let mut candidates = smaller(trial.problem, &failed.test);
        candidates.retain(|test| !tried.contains(test) && listed.insert(test.clone()));
        let judge = |number: usize| trial.judge(candidates[number].clone(), margin).ok();
        let run =
            |_: &mut (), number| (started.elapsed() < patience).then(|| (number, judge(number)));
        let found = work.in_order(candidates.len(), work.thread_count(), run, |run| {
            let (number, run) = run.ok_or(None)?;
            tried.insert(candidates[number].clone());
            if run.as_ref().is_none_or(&is_alike) {
                Err(Some(Box::new((number, run))))
            } else {
                Ok(())
            }
        });
        let Err(Some(found)) = found else { return failed };
        let (number, run) = *found;
        let alone = if work.thread_count() > 1 { judge(number) } else { run };
        match alone.filter(&is_alike) {
            Some(smaller) => failed = smaller,
            None => work = Work::ALONE,
        }
    }
}

/// Fewer cases come first, then the plain form, and then simpler cases.
fn smaller<P: Problem>(problem: P, test: &Test<P::Case>) -> Vec<Test<P::Case>> {
    let cases = &test.cases[..];
    let mut fewer: Vec<Vec<P::Case>> = vec![Vec::new()];
    fewer.extend(cases.chunks(1).chain(cases.windows(2)).map(<[_]>::to_vec));
    let widths = std::iter::successors(Some(cases.len() / 2), |width| Some(width / 2));
    for width in widths.take_while(|&width| width > 0) {
        let without =
            |start: usize| [&cases[..start], &cases[cases.len().min(start + width)..]].concat();
        fewer.extend((0..cases.len()).step_by(width).map(without));
    }
    fewer.retain(|fewer| fewer.len() < cases.len());

    // The boldest step for every case comes before the next step for any.
    let steps: Vec<Vec<P::Case>> = cases.iter().map(|case| problem.simpler(case)).collect();
    let simpler = (0..steps.iter().map(Vec::len).max().unwrap_or(0)).flat_map(|step| {
        let replaced = move |(at, steps): (usize, &Vec<_>)| {
            Some([&cases[..at], std::slice::from_ref(steps.get(step)?), &cases[at + 1..]].concat())
        };
        steps.iter().enumerate().filter_map(replaced)
    });
    let with = |cases| Test { cases, ..test.clone() };
    let plain = (test.form > 0).then(|| Test { form: 0, ..test.clone() });
    fewer.into_iter().map(with).chain(plain).chain(simpler.map(with)).collect()
}
