//! The rows for answering judge input.

use cardbase::{orko, seven};

use crate::measure::{medians, output, peak_of_filter, run, system};
use crate::report::Unit::{Bytes, Seconds};
use crate::report::{alone, row};
use crate::support::tricks_oracle::Oracle;
use crate::support::{CARDBASE, seven_oracle};
use crate::workload::{Workload, Workloads, deals};

pub fn bulk(workloads: &Workloads) {
    let wc = system("wc");
    for Workload { game, path, cases, .. } in [&workloads.seven, &workloads.orko, &workloads.whist]
    {
        let times = medians(15, [&|| run(&[CARDBASE, game, path]), &|| run(&[&wc, "-w", path])]);
        row(
            &format!("{game}: a file of {} million cases", cases.len() / 1_000_000),
            "wc -w",
            Seconds,
            times,
        );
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

pub fn live_seven(workloads: &Workloads) {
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
}

pub fn live_tricks(workloads: &Workloads) {
    let compare = |work: Workload, kind: &str, name: &str, baseline: &dyn Fn(&str) -> u8| {
        let Workload { game, path, cases, answers } = &work;
        let theirs = || {
            for (case, answer) in cases.iter().zip(answers.lines()) {
                assert_eq!(baseline(case).to_string(), answer);
            }
        };
        let times = medians(3, [&|| run(&[CARDBASE, game, "--live", path]), &theirs]);
        row(&format!("{game} --live: {} {kind}", cases.len()), name, Seconds, times);
    };
    compare(workloads.part(&workloads.orko, 50), "deals", "memoised minimax", &|case| {
        let deal: orko::Position = case.parse().unwrap();
        Oracle::default().tricks(deal.hand(), deal.against())
    });
    #[cfg(feature = "dds")]
    {
        use crate::support::dds::tricks;
        compare(workloads.part(&workloads.orko, 2000), "deals", "DDS", &|case| {
            tricks(&case.parse::<orko::Position>().unwrap()).unwrap()
        });
        // With more tricks, DDS may be short of cards for its two idle hands.
        let endings = workloads.dealt("whist", "--tricks=9", 2000);
        compare(endings, "endings of 9 tricks", "DDS", &|case| {
            tricks(&case.parse::<cardbase::whist::Position>().unwrap()).unwrap()
        });
    }
}

/// Neither plain minimax nor DDS can solve 26 tricks.
pub fn whole_decks(workloads: &Workloads) {
    for (game, size, flags) in
        [("orko", "--ranks=13", &["--ranks=13"][..]), ("whist", "--tricks=26", &[])]
    {
        let path = workloads.save("hard.in", &deals(game, size, 100));
        let solve = |more: &[&str]| output(&[&[CARDBASE, game, &path], flags, more].concat());
        let answers = solve(&["--live"]);
        let [seconds] = medians(3, [&|| assert_eq!(solve(&[]), answers)]);
        alone(&format!("{game}: 100 deals of 52 cards"), Seconds, seconds);
    }
}
