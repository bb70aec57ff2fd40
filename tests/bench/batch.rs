//! The rows for advice on many positions from one process.

use crate::measure::{medians, output, run};
use crate::report::{Unit, row};
use crate::support::CARDBASE;
use crate::workload::Workloads;

const LINES: usize = 100_000;
/// Only so many of the lines get a process of their own, and that time is scaled up.
const PROCESSES: usize = 2000;

pub fn rows(workloads: &Workloads) {
    let seven = workloads.seven.cases[..LINES].iter().map(|case| case.replacen(' ', " / ", 1));
    compare(workloads, "seven", &seven.collect::<Vec<_>>());
    compare(workloads, "orko", &workloads.orko.cases[..LINES]);
}

fn compare(workloads: &Workloads, game: &str, lines: &[String]) {
    let batch = [CARDBASE, "advise", game, "--batch", &workloads.save("batch.in", lines)];
    let singles = lines[..PROCESSES].iter().map(|line| {
        let flags = ["--hand", "--deck"].into_iter().zip(line.split('/')).flat_map(<[_; 2]>::from);
        [CARDBASE, "advise", game, "--json"].into_iter().chain(flags).collect::<Vec<_>>()
    });
    let singles: Vec<_> = singles.collect();
    let replies = output(&batch);
    assert_eq!(replies.lines().count(), LINES);
    assert!(replies.starts_with(&singles.iter().map(|words| output(words)).collect::<String>()));

    let [ours, theirs] =
        medians(3, [&|| run(&batch), &|| singles.iter().for_each(|words| run(words))]);
    row(
        &format!("advise {game} --batch: 100,000 lines"),
        "a process a line, scaled",
        Unit::Seconds,
        [ours, theirs * (LINES / PROCESSES) as f64],
    );
}
