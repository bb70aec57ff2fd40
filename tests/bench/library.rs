//! The rows for one probe through the library.

use std::fmt::Display;
use std::hint::black_box;
use std::str::FromStr;

use cardbase::{StateError, orko, seven};

use crate::measure::{medians, output};
use crate::report::{Unit, row};
use crate::support::CARDBASE;
use crate::workload::{Workload, Workloads};

pub fn probes(workloads: &Workloads) {
    let (seven, orko) = (seven::Solver::embedded(), orko::Solver::embedded());
    compare(&workloads.seven, |case| seven.probe(case));
    compare(&workloads.orko, |deal| orko.probe(deal));
}

fn compare<S: FromStr<Err = StateError>, A: Display>(
    work: &Workload,
    probe: impl Fn(&S) -> Option<A>,
) {
    let random: Vec<S> = work.cases.iter().map(|case| case.parse().unwrap()).collect();
    assert!(random.iter().map(|state| probe(state).unwrap().to_string()).eq(work.answers.lines()));
    // The count and the stars do not parse as states.
    let all = output(&[CARDBASE, "cases", work.game, "--all"]);
    let sequential: Vec<S> = all.lines().filter_map(|line| line.parse().ok()).collect();

    let probe_all =
        |states: &[S]| assert!(states.iter().all(|state| black_box(probe(state)).is_some()));
    let [at_random, in_order] = medians(9, [&|| probe_all(&random), &|| probe_all(&sequential)]);
    let times = [at_random / random.len() as f64, in_order / sequential.len() as f64];
    row(
        &format!("{}: one probe in the library, at random", work.game),
        "one probe, in order",
        Unit::Seconds,
        times,
    );
}
