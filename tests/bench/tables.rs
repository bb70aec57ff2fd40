//! The rows for making, checking and storing the tables.

use std::fs;

use cardbase::{orko, seven};

use crate::measure::{medians, peak_of_job, run};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::row;
use crate::support::scratch::Scratch;
use crate::support::{CARDBASE, GENERATOR};

/// `plain_seven` is the seconds that the plain solver took for one case.
pub fn generation_and_verification(scratch: &Scratch, plain_seven: f64) {
    let generate = [GENERATOR, "--out", scratch.path()];
    let [generation, verification] =
        medians(3, [&|| run(&generate), &|| run(&[CARDBASE, "verify"])]);
    for name in ["seven.bin", "orko.bin"] {
        assert!(
            fs::read(scratch.join(name)).unwrap() == fs::read(format!("tables/{name}")).unwrap()
        );
    }
    let seven_cases = seven::Solver::embedded().info().unwrap().entries as f64;
    let (plain, plain_time) = ("recursion, scaled to all", plain_seven * seven_cases);
    row("cardbase-gen: both tables", plain, Seconds, [generation, plain_time]);
    row("  peak memory", "the limit", Bytes, [peak_of_job(&generate), 512e6]);
    row("cardbase verify: both tables", plain, Seconds, [verification, plain_time]);
}

pub fn sizes() {
    for (info, values) in
        [(seven::Solver::embedded().info(), 2), (orko::Solver::embedded().info(), 1)]
    {
        let info = info.unwrap();
        let sizes = [info.bytes, values * info.entries].map(|bytes| bytes as f64);
        row(&format!("tables/{}.bin", info.game), "a byte for each value", Bytes, sizes);
    }
}
