//! The rows for answering judge input.

use cardbase::{orko, seven};

use crate::measure::{medians, output, peak_of_filter, run, system};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::row;
use crate::support::tricks_oracle::Oracle;
use crate::support::{CARDBASE, seven_oracle};
use crate::workload::{BULK, Workload, Workloads, deals};

pub fn bulk(workloads: &Workloads) {
    let (wc, cat) = (system("wc"), system("cat"));
    for Workload { game, path, .. } in [&workloads.seven, &workloads.orko] {
        let [ours, wc, cat] = medians(
            15,
            [&|| run(&[CARDBASE, game, path]), &|| run(&[&wc, "-w", path]), &|| run(&[&cat, path])],
        );
        row(&format!("{game}: 2,000,000 random cases"), "wc -w", Seconds, [ours, wc]);
        row("", "cat", Seconds, [ours, cat]);
    }
}

pub fn judges_run(workloads: &Workloads) {
    let (idle, cat) = (system("true"), system("cat"));
    for whole in [&workloads.seven, &workloads.orko] {
        let Workload { game, path, .. } = &workloads.part(whole, 19);
        let times = medians(1001, [&|| run(&[CARDBASE, game, path]), &|| run(&[&idle])]);
        row(&format!("{game}: a judge's 19 cases, whole process"), "true", Seconds, times);
        let peaks = [&[CARDBASE, game][..], &[&cat]].map(|filter| peak_of_filter(filter, path, 19));
        row("  peak memory", "cat", Bytes, peaks);
    }
}

pub fn scaling(workloads: &Workloads) {
    for Workload { game, path, cases, answers } in [&workloads.seven, &workloads.orko] {
        let tenfold = workloads.save("tenfold.in", &vec![cases.join("\n"); 10]);
        assert!(output(&[CARDBASE, game, &tenfold]) == answers.repeat(10));
        let times =
            medians(7, [&|| run(&[CARDBASE, game, &tenfold]), &|| run(&[CARDBASE, game, path])]);
        row(&format!("{game}: 20,000,000 cases"), "2,000,000 cases", Seconds, times);
        let peak = |path, lines| peak_of_filter(&[CARDBASE, game], path, lines);
        row(
            "  peak memory",
            "2,000,000 cases",
            Bytes,
            [peak(&tenfold, 10 * BULK), peak(path, BULK)],
        );
    }
}

/// Returns the plain solver's seconds for one case.
pub fn live_seven(workloads: &Workloads) -> f64 {
    let work = workloads.part(&workloads.seven, 20_000);
    let cases: Vec<seven::Case> = work.cases.iter().map(|case| case.parse().unwrap()).collect();
    let plain = || {
        for (case, answer) in cases.iter().zip(work.answers.lines()) {
            let chances: [f64; 2] = seven_oracle::chances(case.first.points(), case.deck.counts());
            let percents =
                answer.split(' ').map(|word| word.trim_end_matches('%').parse::<f64>().unwrap());
            assert!(
                percents
                    .zip(chances)
                    .all(|(percent, chance)| (percent - 100.0 * chance).abs() < 0.500_001)
            );
        }
    };
    let times = medians(5, [&|| run(&[CARDBASE, "seven", "--live", &work.path]), &plain]);
    row("seven --live: 20,000 cases", "memoised recursion", Seconds, times);
    times[1] / cases.len() as f64
}

pub fn live_orko(workloads: &Workloads) {
    let compare = |count: usize, name: &str, baseline: fn(&orko::Position) -> u8| {
        let work = workloads.part(&workloads.orko, count);
        let theirs = || {
            for (deal, answer) in work.cases.iter().zip(work.answers.lines()) {
                assert_eq!(baseline(&deal.parse().unwrap()).to_string(), answer);
            }
        };
        let times = medians(5, [&|| run(&[CARDBASE, "orko", "--live", &work.path]), &theirs]);
        row(&format!("orko --live: {count} deals"), name, Seconds, times);
    };
    compare(50, "memoised minimax", |deal| Oracle::default().tricks(deal.hand(), deal.against()));
    #[cfg(feature = "dds")]
    compare(2000, "DDS", |deal| crate::support::dds::tricks(deal).unwrap());
    #[cfg(not(feature = "dds"))]
    eprintln!("(add --features dds for a row against DDS)");
}

/// Neither plain minimax nor DDS can solve 26 tricks, so the baseline is our own search.
pub fn hard_orko(workloads: &Workloads) {
    let path = workloads.save("hard.in", &deals(13, 100));
    let solve =
        |flags: &[&str]| output(&[&[CARDBASE, "orko", "--ranks=13", &path], flags].concat());
    let alone = ["--live", "--threads=1"];
    let answers = solve(&alone);
    let times =
        medians(3, [&|| assert_eq!(solve(&[]), answers), &|| assert_eq!(solve(&alone), answers)]);
    row("orko --ranks 13: 100 52-card deals", "--live --threads 1", Seconds, times);
    let peaks = [&[CARDBASE, "orko", "--ranks=13"][..], &[&system("cat")]]
        .map(|filter| peak_of_filter(filter, &path, 100));
    row("  peak memory", "cat", Bytes, peaks);
}
