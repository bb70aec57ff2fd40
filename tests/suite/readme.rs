//! Runs the commands in the README's `console` blocks, and compares what they print.

use std::fs;

use cardbase::{orko, seven, whist};

use crate::helpers::run::{run, script};
use crate::helpers::{project, read};
use crate::support::scratch::Scratch;

#[test]
fn every_command_prints_what_the_readme_shows() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(project("tests"), scratch.join("tests")).unwrap();
    fs::create_dir(scratch.join("tables")).unwrap();

    let readme = String::from_utf8(read("README.md")).unwrap();
    let blocks = readme.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 8);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        // The programs are already built.
        let built = command.replace("cargo run -q --release -- ", "cardbase ");
        let printed = run(script(&format!("exec 2>&1; {built}")).current_dir(scratch.path())).ok();
        assert_eq!(printed.trim_end(), shown, "{command}");
    }
}

/// `8,125,000`.
fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

#[test]
fn the_readme_describes_the_embedded_tables() {
    let readme = String::from_utf8(read("README.md")).unwrap();
    let readme = readme.split_whitespace().collect::<Vec<_>>().join(" ");
    let (seven, orko) = (seven::Solver::embedded(), orko::Solver::embedded());
    let mut claims = vec![
        format!("every part of the {}-card deck", seven.coverage().unwrap().deck().size()),
        format!("any position of up to {} tricks", orko.coverage().unwrap().endgame()),
    ];
    for info in [seven.info(), orko.info(), whist::Solver::embedded().info()].map(Option::unwrap) {
        claims.extend([with_commas(info.entries), format!("in {:.2} MB", info.bytes as f64 / 1e6)]);
    }
    for claim in claims {
        assert!(readme.contains(&claim), "the README should say: {claim}");
    }
}

#[test]
fn the_lines_of_a_game_are_those_of_the_real_one() {
    let readme = String::from_utf8(read("README.md")).unwrap();
    let block = readme.split_once("```text\n$ ").unwrap().1.split_once("\n```").unwrap().0;
    let (command, shown) = block.split_once('\n').unwrap();
    let (typed, printed): (Vec<_>, Vec<_>) = shown.lines().partition(|line| line.starts_with("> "));
    let moves = typed.join("\n").replace("> ", "");
    let game = run(&mut script(&format!("echo '{moves}' | {command}"))).ok();
    assert!(!typed.is_empty());
    for part in printed.join("\n").split("…\n") {
        assert!(game.contains(part), "{game}");
    }
}
