//! The rows for Python and the page. Each is left out unless it has been built.

use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use cardbase::Random;
use cardbase::whist::Solver;
use cardbase::whist::german::{Player, Round};

use crate::measure::{medians, output};
use crate::report::Unit::Seconds;
use crate::report::row;
use crate::support::CARDBASE;
use crate::workload::Workloads;

/// The seconds of one of the `count` replies that `ours` prints for each line of input, and of one of
/// those of `theirs`, which must be the same. The first turn, which starts up, is not timed.
fn side_by_side(ours: &[&str], count: usize, theirs: &dyn Fn() -> String) -> [f64; 2] {
    let mut command = Command::new(ours[0]);
    command.args(&ours[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let pipes = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (pipes, right) = (RefCell::new(pipes), theirs());
    let turn = || {
        let (input, replies) = &mut *pipes.borrow_mut();
        writeln!(input).unwrap();
        assert!(replies.lines().take(count).map(Result::unwrap).eq(right.lines()));
    };
    turn();
    let seconds = medians(7, [&turn, &|| assert_eq!(theirs(), right)]);
    drop(pipes);
    assert!(child.wait().unwrap().success());
    seconds.map(|all| all / count as f64)
}

pub fn python() {
    const SCRIPT: &str = "
import cardbase, sys
for _ in sys.stdin:
    replies = [cardbase.advise('siete', against='F x 2', bank='5')['best'] for _ in range(500)]
    print('\\n'.join(replies), flush=True)";
    let check = Command::new("python3").args(["-c", "import cardbase"]).output();
    if check.is_ok_and(|check| check.status.success()) {
        let process = |_| {
            let reply =
                output(&[CARDBASE, "advise", "siete", "--against=F x 2", "--bank=5", "--json"]);
            reply.split('"').skip_while(|&word| word != "best").nth(2).unwrap().to_owned() + "\n"
        };
        let times =
            side_by_side(&["python3", "-c", SCRIPT], 500, &|| (0..500).map(process).collect());
        row("siete: advice from Python", "starting the program", Seconds, times);
    }
}

pub fn page(workloads: &Workloads) {
    if !fs::exists("src/web/dist").unwrap() {
        return;
    }
    let (solver, mut records) = (Solver::embedded(), Vec::new());
    for seed in 0..4 {
        let mut round = Round::deal(&mut Random::new(seed));
        while let Some(side) = round.turn().filter(|&side| round.view(side).stock() > 0) {
            records.push(round.view(side).to_string());
            round.play(Player::new(&solver).choose(round.view(side)).unwrap()).unwrap();
        }
    }
    let request = ["advise", "german", "--batch", &workloads.save("records.in", &records)];
    let native = || output(&[&[CARDBASE], &request[..], &["--threads=1"]].concat());
    let chromium = [&["node", "src/web/tests/requests.js"], &request[..]].concat();
    let times = side_by_side(&chromium, records.len(), &native);
    row("german: a move at the best level in Chromium", "native, on one thread", Seconds, times);
}
