//! Runs the commands in the README's `console` blocks, and compares what they print.

use std::fs;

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

#[test]
fn the_manual_claims_no_more_than_is_so() {
    let text = |path| String::from_utf8(read(path)).unwrap().replace('\n', " ");
    // The judge may send this case, and no table holds it.
    let case = "7 13 4 4 4 4 4 4 3".parse().unwrap();
    assert_eq!(cardbase::seven::Solver::embedded().probe(&case), None);
    for (page, claim) in [
        ("README.md", "every part of the 40-card deck"),
        ("README.md", "over 40 times as fast as"),
        ("src/RULES.md", "statement excludes"),
        ("Cargo.toml", "only our header"),
    ] {
        assert!(text(page).contains(claim), "{page} should say: {claim}");
    }
}
