//! Runs the commands in the `console` blocks of the README and the manual, and compares what they
//! print.

use std::fs;

use cardbase::{orko, seven, whist};

use crate::helpers::run::{run, script};
use crate::helpers::{project, read};
use crate::support::scratch::Scratch;

/// Whether a line is as shown, where `…` stands for any text.
fn line_fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    let Some(tail) = printed.strip_prefix(start) else { return false };
    (0..=tail.len()).filter_map(|skipped| tail.get(skipped..)).any(|end| line_fits(rest, end))
}

/// Whether the lines are as shown, where a line `…` stands for any lines.
fn lines_fit(shown: &[&str], printed: &[&str]) -> bool {
    let Some((&first, rest)) = shown.split_first() else { return printed.is_empty() };
    if first == "…" {
        return (0..=printed.len()).any(|skipped| lines_fit(rest, &printed[skipped..]));
    }
    !printed.is_empty() && line_fits(first, printed[0]) && lines_fit(rest, &printed[1..])
}

/// Runs the examples of a page in a folder of their own, and counts them.
fn check_examples(page: &str) -> usize {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(project("tests"), scratch.join("tests")).unwrap();
    fs::create_dir(scratch.join("tables")).unwrap();

    let text = String::from_utf8(read(page)).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap_or((*example, ""));
        // The programs are already built.
        let built = command.replace("cargo run -q --release -- ", "cardbase ");
        let mut shell = script(r#"exec bash -c "$EXAMPLE" 2>&1"#);
        let printed = run(shell.env("EXAMPLE", built).current_dir(scratch.path())).ok();
        let shown: Vec<_> = shown.lines().collect();
        let lines: Vec<_> = printed.trim_end().lines().collect();
        assert!(lines_fit(&shown, &lines), "{page}: {command}\n{printed}");
    }
    examples.len()
}

#[test]
fn every_command_prints_what_the_readme_shows() {
    assert!(check_examples("README.md") >= 8);
    for entry in fs::read_dir(project("src/manual")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".md") {
            let examples = check_examples(&format!("src/manual/{name}"));
            let needs_none = name == "CHANGELOG.md" || name == "PAGE.md";
            assert!(examples > 0 || needs_none, "{name} has no example");
        }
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
