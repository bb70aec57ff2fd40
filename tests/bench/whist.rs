//! The rows for whist.

use std::hint::black_box;
use std::time::Instant;

use cardbase::whist::{Hand, Position, Solver};

use crate::measure::{medians, output, output_from, peak_of_job, run, system};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::row;
use crate::support::scratch::Scratch;
use crate::support::{CARDBASE, GENERATOR};
use crate::tables::assert_committed;

pub const BULK: usize = 1_000_000;

/// The path of a file of random positions, and the positions.
pub fn dealt(scratch: &Scratch, tricks: u8, count: usize) -> (String, Vec<Position>) {
    let flags = [format!("--tricks={tricks}"), format!("--count={count}")];
    let text = output(&[CARDBASE, "cases", "whist", "--seed=2026", &flags[0], &flags[1]]);
    let positions = text.lines().map(|line| line.parse().unwrap()).collect();
    (scratch.write(&format!("whist-{tricks}-{count}.in"), text), positions)
}

/// The baseline's name, and its seconds for each position, once its answers are checked. It is
/// the program that `TRUMPS_SEARCH` names, or else our search on one thread with no table.
pub fn plain_search(scratch: &Scratch, tricks: u8, count: usize) -> (&'static str, f64) {
    let (path, positions) = dealt(scratch, tricks, count);
    let program = std::env::var("TRUMPS_SEARCH");
    let (name, command, input) = match &program {
        Ok(program) => {
            let lines: String = positions.iter().map(in_orkos_cards).collect();
            ("plain search", vec![program.as_str()], scratch.write("plain.in", lines))
        }
        Err(_) => {
            ("--live --threads 1", vec![CARDBASE, "whist", "--live", "--threads=1"], path.clone())
        }
    };
    let answers = output(&[CARDBASE, "whist", &path]);
    let [seconds] = medians(1, [&|| assert!(output_from(&command, &input) == answers)]);
    (name, seconds / count as f64)
}

/// `R R13 Y9 / R1 Y12`, as the plain search reads it.
fn in_orkos_cards(position: &Position) -> String {
    let colour = |suit| ["R", "Y", "G", "B"][suit as usize];
    let [hand, against] = [position.hand(), position.against()].map(|hand: Hand| {
        let cards =
            hand.cards().map(|card| format!(" {}{}", colour(card.suit()), card.rank() as u8 + 1));
        cards.collect::<String>()
    });
    format!("{}{hand} /{against}\n", colour(position.trump().unwrap()))
}

pub fn endings(scratch: &Scratch) {
    let ((path, endings), wc) = (dealt(scratch, 13, BULK), system("wc"));
    let answers = output(&[CARDBASE, "whist", "--live", &path]);
    assert!(output(&[CARDBASE, "whist", &path]) == answers, "the table and live search disagree");
    let times = medians(15, [&|| run(&[CARDBASE, "whist", &path]), &|| run(&[&wc, "-w", &path])]);
    row("whist: 1,000,000 13-trick endings", "wc -w", Seconds, times);
    #[cfg(not(feature = "dds"))]
    drop(endings);
    #[cfg(feature = "dds")]
    {
        let start = Instant::now();
        let played = endings.iter().zip(answers.lines()).filter_map(|(ending, answer)| {
            crate::support::dds::tricks(ending).map(|tricks| assert_eq!(tricks.to_string(), answer))
        });
        let played = played.take(2000).count() as f64;
        row(
            "",
            "DDS, scaled",
            Seconds,
            [times[0], start.elapsed().as_secs_f64() / played * BULK as f64],
        );
    }
}

pub fn whole_deals(scratch: &Scratch) {
    let ((path, deals), (name, search)) = (dealt(scratch, 26, 1000), plain_search(scratch, 26, 40));
    let [all] = medians(3, [&|| run(&[CARDBASE, "whist", &path])]);
    row(
        "whist: a deal of 26 cards a hand, of 1,000",
        name,
        Seconds,
        [all / deals.len() as f64, search],
    );
    let alone = |deal: &Position| {
        let start = Instant::now();
        black_box(Solver::embedded().answer(deal));
        start.elapsed().as_secs_f64()
    };
    row(
        "  the slowest, on its own",
        "its mean",
        Seconds,
        [deals.iter().map(alone).fold(0.0, f64::max), search],
    );
}

/// The baseline is the program that `TRUMPS_SOLVER` names, or else our generator on one thread.
pub fn table(scratch: &Scratch) {
    let generate = |flag| [GENERATOR, "whist", "--out", scratch.path(), flag];
    let solver = std::env::var("TRUMPS_SOLVER");
    let (name, baseline) = match &solver {
        Ok(program) => ("plain bottom-up solver", vec![program, "13"]),
        Err(_) => ("--threads 1", generate("--threads=1").to_vec()),
    };
    let verify = || run(&[CARDBASE, "verify", "whist"]);
    let [generation, plain, verification] =
        medians(1, [&|| run(&generate("--endgame=13")), &|| run(&baseline), &verify]);
    assert_committed(scratch, "whist.bin");
    row("cardbase verify whist", name, Seconds, [verification, plain]);
    row("cardbase-gen whist", name, Seconds, [generation, plain]);
    row("  peak memory", "the limit", Bytes, [peak_of_job(&generate("--endgame=13")), 1e9]);
}
