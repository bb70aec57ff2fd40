//! Looks for a smaller input on which a solution gets the same verdict.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::problem::Contest;
use super::suite::Test;
use super::verdict::{FailedRun, Stop, Trial, Verdict};

/// No run starts after this much time, or after so many time limits if those are longer.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_IN_LIMITS: u32 = 10;
/// A smaller input must exceed the limit by this factor, so that it surely fails again.
const TIME_MARGIN: f64 = 1.5;

/// Takes one smaller input after another, until none fails or patience runs out.
pub fn shrink<G: Contest>(trial: &Trial<G>, mut failure: FailedRun<G::Case>) -> FailedRun<G::Case> {
    let (started, verdict) = (Instant::now(), failure.verdict);
    let patience = PATIENCE.max(trial.time_limit * PATIENCE_IN_LIMITS);
    let margin = if verdict == Verdict::TimeLimit { TIME_MARGIN } else { 1.0 };
    let mut tried = HashSet::new();
    loop {
        let mut listed = HashSet::new();
        let mut candidates = smaller::<G>(&failure.test);
        candidates.retain(|test| !tried.contains(test) && listed.insert(test.clone()));
        let run = |_: &mut (), number: usize| {
            let judge =
                || trial.judge(candidates[number].clone(), trial.time_limit.mul_f64(margin));
            (number, (started.elapsed() < patience).then(judge))
        };
        let ahead = trial.work.thread_count();
        let found = trial.work.in_order(candidates.len(), ahead, run, |(number, run)| {
            tried.insert(candidates[number].clone());
            match run {
                Some(Err(Stop::Failed(smaller))) if smaller.verdict == verdict => {
                    Err(Some(smaller))
                }
                None | Some(Err(Stop::CannotRun(_))) => Err(None),
                Some(_) => Ok(()),
            }
        });
        let Err(Some(smaller)) = found else { return failure };
        failure = *smaller;
    }
}

/// Fewer cases come first, then the plain form, and then simpler cases.
fn smaller<G: Contest>(test: &Test<G::Case>) -> Vec<Test<G::Case>> {
    let cases = &test.cases[..];
    let mut fewer: Vec<Vec<G::Case>> = vec![Vec::new()];
    fewer.extend(cases.chunks(1).chain(cases.windows(2)).map(<[_]>::to_vec));
    let widths = std::iter::successors(Some(cases.len() / 2), |width| Some(width / 2));
    for width in widths.take_while(|&width| width > 0) {
        let without =
            |start: usize| [&cases[..start], &cases[cases.len().min(start + width)..]].concat();
        fewer.extend((0..cases.len()).step_by(width).map(without));
    }
    fewer.retain(|fewer| fewer.len() < cases.len());

    // The boldest step for every case comes before the next step for any.
    let steps: Vec<Vec<G::Case>> = cases.iter().map(G::simpler).collect();
    let simpler = (0..steps.iter().map(Vec::len).max().unwrap_or(0)).flat_map(|step| {
        let replaced = move |(at, steps): (usize, &Vec<_>)| {
            Some([&cases[..at], &[*steps.get(step)?], &cases[at + 1..]].concat())
        };
        steps.iter().enumerate().filter_map(replaced)
    });
    let with = |cases| Test { cases, ..test.clone() };
    let plain = (test.form > 0).then(|| Test { form: 0, ..test.clone() });
    fewer.into_iter().map(with).chain(plain).chain(simpler.map(with)).collect()
}
