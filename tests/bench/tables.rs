//! The rows for making, checking and storing the tables.

use std::fs;

use cardbase::{orko, seven, whist};

use crate::measure::{medians, peak_of_job, run};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::row;
use crate::support::scratch::Scratch;
use crate::support::{CARDBASE, GENERATOR};

/// `plain_seven` is the seconds that the plain solver took for one case.
pub fn seven_and_a_half(scratch: &Scratch, plain_seven: f64) {
    let generate = [GENERATOR, "seven", "--out", scratch.path()];
    let [generation, verification] =
        medians(3, [&|| run(&generate), &|| run(&[CARDBASE, "verify", "seven"])]);
    assert_committed(scratch, "seven.bin");
    let seven_cases = seven::Solver::embedded().info().unwrap().entries as f64;
    let (plain, plain_time) = ("recursion, scaled to all", plain_seven * seven_cases);
    row("cardbase-gen seven", plain, Seconds, [generation, plain_time]);
    row("  peak memory", "the limit", Bytes, [peak_of_job(&generate), 512e6]);
    row("cardbase verify seven", plain, Seconds, [verification, plain_time]);
}

/// The baseline is the program that `ENDGAME_SOLVER` names, or else our generator on one thread.
pub fn orko_endgames(scratch: &Scratch) {
    let generate = |flag| [GENERATOR, "orko", "--out", scratch.path(), flag];
    let solver = std::env::var("ENDGAME_SOLVER");
    let (name, baseline) = match &solver {
        Ok(program) => ("plain bottom-up solver", vec![program, "12"]),
        Err(_) => ("--threads 1", generate("--threads=1").to_vec()),
    };
    let [generation, plain] = medians(3, [&|| run(&generate("--endgame=12")), &|| run(&baseline)]);
    assert_committed(scratch, "orko.bin");
    let [verification] = medians(1, [&|| run(&[CARDBASE, "verify", "orko"])]);
    row("cardbase verify orko", name, Seconds, [verification, plain]);
    row("cardbase-gen orko", name, Seconds, [generation, plain]);
    row("  peak memory", "the limit", Bytes, [peak_of_job(&generate("--endgame=12")), 512e6]);
    let peak = peak_of_job(&generate("--endgame=13"));
    row("  peak memory with --endgame 13", "the limit", Bytes, [peak, 1e9]);
    let size = fs::metadata(scratch.join("orko.bin")).unwrap().len() as f64;
    row("  its file", "the limit", Bytes, [size, 6e6]);
}

/// The baseline is the program that `SIETE_CFR` names, or else our generator on one thread.
pub fn siete(scratch: &Scratch) {
    let generate = [GENERATOR, "siete", "--out", scratch.path()];
    let solver = std::env::var("SIETE_CFR");
    let name = if solver.is_ok() { "regret minimiser" } else { "--threads 1" };
    let baseline = |games: &[&str], flags: &[&str]| match &solver {
        Ok(program) => games
            .iter()
            .for_each(|game| run(&[vec![&**program], game.split(' ').collect()].concat())),
        Err(_) => run(&[&generate, flags, &["--threads=1"]].concat()),
    };
    let both = || baseline(&["always yes no 1", "two-cards no yes 1"], &[]);
    row("cardbase-gen siete", name, Seconds, medians(1, [&|| run(&generate), &both]));
    assert_committed(scratch, "siete.bin");
    for (flag, game) in
        [("--swap=no", "always no no 1 1e-4"), ("--max-bet=10", "always yes no 10 1e-4")]
    {
        let times = medians(
            3,
            [&|| run(&[CARDBASE, "stats", "siete", flag]), &|| baseline(&[game], &[flag])],
        );
        row(&format!("stats siete {flag}, solved live"), name, Seconds, times);
    }
    let verify = |game| run(&[CARDBASE, "verify", game]);
    row(
        "cardbase verify siete",
        "verify seven",
        Seconds,
        medians(3, [&|| verify("siete"), &|| verify("seven")]),
    );
}

pub fn assert_committed(scratch: &Scratch, name: &str) {
    assert!(fs::read(scratch.join(name)).unwrap() == fs::read(format!("tables/{name}")).unwrap());
}

pub fn sizes() {
    for (info, values) in [
        (seven::Solver::embedded().info(), 2),
        (orko::Solver::embedded().info(), 1),
        (whist::Solver::embedded().info(), 1),
    ] {
        let info = info.unwrap();
        let sizes = [info.bytes, values * info.entries].map(|bytes| bytes as f64);
        row(&format!("tables/{}.bin", info.game), "a byte for each value", Bytes, sizes);
    }
}
