//! The rows for making and checking the tables.

use std::fs;

use crate::measure::{medians, peak_of_job, run};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::{alone, row};
use crate::support::scratch::Scratch;
use crate::support::{CARDBASE, GENERATOR};

pub fn rows(scratch: &Scratch) {
    let generate = [GENERATOR, "--out", scratch.path()];
    let [generation] = medians(3, [&|| run(&generate)]);
    for name in ["seven.bin", "orko.bin", "whist.bin", "siete.bin"] {
        assert!(
            fs::read(scratch.join(name)).unwrap() == fs::read(format!("tables/{name}")).unwrap()
        );
    }
    alone("cardbase-gen: the four exact tables", Seconds, generation);
    alone("  peak memory", Bytes, peak_of_job(&generate));
    alone("cardbase verify: every entry", Seconds, medians(1, [&|| run(&[CARDBASE, "verify"])])[0]);
    let eight = "--against=x / x / x 1 / x F / F x / x F F / 1 x / x 2";
    let [table, live] = medians(
        9,
        [&|| run(&[CARDBASE, "advise", "siete", eight, "--bank=F", "--stands-on=5"]), &|| {
            run(&[CARDBASE, "stats", "siete", "--live"])
        }],
    );
    row("siete: the bank against eight players", "solving the rules live", Seconds, [table, live]);
}
