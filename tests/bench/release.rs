//! The rows against the first release, which is built from the repository's history.

use std::fs;
use std::process::Command;

use crate::measure::{medians, output, run};
use crate::report::Unit::Seconds;
use crate::report::row;
use crate::support::CARDBASE;
use crate::workload::{Workloads, deals, hard_deals};

const COMMIT: &str = "a104731";
const BASELINE: &str = "the first release";

/// Its `cardbase`, or `None` outside a clone.
fn build() -> Option<String> {
    let folder = format!("{}/first-release", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    let script = format!(
        "git archive {COMMIT} | tar -xC \"$0\" && cd \"$0\" && cargo build -q --release --target-dir target"
    );
    let built = Command::new("sh").args(["-c", &script, &folder]).status().unwrap().success();
    built.then(|| format!("{folder}/target/release/cardbase"))
}

pub fn rows(workloads: &Workloads) {
    let Some(release) = build() else { return eprintln!("(no rows against {BASELINE})") };
    let compare = |work: &str, rounds: usize, args: &[&str], paths: &[String]| {
        let words = |program, path| [&[program], args, &[path]].concat();
        let all = |program| paths.iter().for_each(|path| run(&words(program, path)));
        for path in paths {
            assert!(output(&words(CARDBASE, path)) == output(&words(&release, path)));
        }
        row(work, BASELINE, Seconds, medians(rounds, [&|| all(CARDBASE), &|| all(&release)]));
    };
    for whole in [&workloads.seven, &workloads.orko] {
        let game = whole.game;
        compare(
            &format!("{game}: 2,000,000 random cases"),
            31,
            &[game],
            std::slice::from_ref(&whole.path),
        );
        compare(
            &format!("{game}: a judge's 19 cases"),
            2001,
            &[game],
            &[workloads.part(whole, 19).path],
        );
    }
    let part = [workloads.part(&workloads.seven, 100_000).path];
    compare("seven --live: 100,000 cases", 9, &["seven", "--live"], &part);

    let (large, fresh) = (["orko", "--ranks=13"], deals(13, 100));
    compare("orko: 100 deals of 52 cards", 1, &large, &[workloads.save("fresh.in", &fresh)]);
    let single = |(number, deal)| workloads.save(&format!("deal-{number}.in"), deal);
    let singles: Vec<String> = fresh.chunks(1).enumerate().map(single).collect();
    compare("  one deal to a process", 1, &large, &singles);
    compare("orko: 10 hard deals", 1, &large, &[workloads.save("hard.in", &hard_deals(10))]);
}
