//! The solutions that `cardbase submission` writes, compiled and run.

use std::env;

use crate::helpers::compile::compile;
use crate::helpers::run::{cardbase, command, feed, finish, has_program};
use crate::helpers::{json::field, read};
use crate::solutions::{build, named};
use crate::support::scratch::Scratch;

fn source(game: &str, language: &str) -> String {
    let source = cardbase(&["submission", game, "--language", language]).ok();
    assert!(source.len() <= 16_000 && source.starts_with(['/', '#']), "{source}");
    source
}

#[track_caller]
fn agrees(solution: &[&str], game: &str, input: &str) {
    let child = command(solution[0], &solution[1..]).spawn().unwrap();
    let (got, expected) = (finish(child, input.as_bytes()).ok(), feed(&[game], input).ok());
    let wrong = got.lines().zip(expected.lines()).position(|(got, expected)| got != expected);
    assert_eq!((wrong, got.len()), (None, expected.len()));
}

/// `count` cases from each of five decks, from tiny to the largest.
fn seven_cases(count: usize) -> String {
    let largest = ["1000000000"; 8].join(" ");
    let decks = [
        "3 2 1 1 0 0 1 1",
        "12 4 4 4 4 4 4 4",
        "35 9 3 0 1 2 0 1",
        "900 70 5 300 0 64 9 1",
        &largest,
    ];
    let of_deck = |deck| {
        let args = ["cases", "seven", "--judge", "--count", &count.to_string(), "--deck", deck];
        cardbase(&args).ok().split_once('\n').unwrap().1.to_owned()
    };
    format!("{}\n{}", count * decks.len(), decks.map(of_deck).concat())
}

fn takes_every_framing(solution: &[&str], game: &str) {
    let clean = cardbase(&["cases", game, "--judge"]).ok();
    for input in [
        clean.replace('\n', "\r\n"),
        clean.replace("*\n", "* *\n"),
        clean.replace("\n*", " *"),
        clean.trim_end().into(),
        cardbase(&["cases", game, "--count=0"]).ok(),
    ] {
        agrees(solution, game, &input);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn c_agrees_on_every_deal_and_on_100_000_cases() {
    if !has_program("cc", "the submissions in C") {
        return;
    }
    assert_eq!(cardbase(&["submission", "orko"]).ok(), source("orko", "c"));
    let deals = cardbase(&["cases", "orko", "--all"]).ok();
    for (game, input) in [("orko", deals), ("seven", seven_cases(20_000))] {
        let scratch = Scratch::new();
        let program = compile("cc -std=c99 -Wall -Wextra -pedantic", &source(game, "c"), &scratch);
        agrees(&[&program], game, &input);
        takes_every_framing(&[&program], game);
        cardbase(&["test", game, "--", &program]).accepted();
    }
}

#[test]
fn c_is_also_old_and_new_cpp() {
    if !has_program("c++", "the submissions as C++") {
        return;
    }
    for (game, standard) in [("seven", "03"), ("seven", "17"), ("orko", "03"), ("orko", "17")] {
        let (compiler, scratch) = (format!("c++ -std=c++{standard} -Wall -x c++"), Scratch::new());
        takes_every_framing(&[&compile(&compiler, &source(game, "c"), &scratch)], game);
    }
}

#[test]
fn python_agrees_on_samples() {
    let python = env::var("PYTHON").unwrap_or("python3".into());
    if !has_program(&python, "the submissions in Python") {
        return;
    }
    let deals = cardbase(&["cases", "orko", "--count=30000"]).ok();
    for (game, input) in [("orko", deals), ("seven", seven_cases(200))] {
        let scratch = Scratch::new();
        let file = scratch.write("main.py", source(game, "python"));
        agrees(&[&python, &file], game, &input);
        takes_every_framing(&[&python, &file], game);
    }
}

#[test]
fn python_and_c_each_have_a_short_plain_solution() {
    let python = env::var("PYTHON").unwrap_or("python3".into());
    if !has_program(&python, "the plain solutions") || !has_program("c++", "the plain solutions") {
        return;
    }
    let deals = cardbase(&["cases", "orko"]).ok();
    for (game, input) in [("orko", deals), ("seven", seven_cases(8))] {
        let plain =
            |language| cardbase(&["submission", game, "--plain", "--language", language]).ok();
        let (c, script, scratch) = (plain("c"), plain("python"), Scratch::new());
        assert!(c.len() < 4000 && script.len() < 4000);
        agrees(&[&compile("c++ -Wall -Wextra -Wshadow -x c++", &c, &scratch)], game, &input);
        agrees(&[&python, &scratch.write("main.py", script)], game, &input);
    }
}

#[test]
fn each_usual_mistake_of_the_manual_gives_what_it_says() {
    if !has_program("cc", "the manual's mistakes") {
        return;
    }
    let seven = [
        "gives ties to the dealer",
        "loses when the deck runs out",
        "puts cards back",
        "draws only once",
        "busts the player on 7.5",
        "truncates",
    ];
    let orko = [
        "lets a discard win",
        "need not follow the colour",
        "leaves the leader out of its key",
        "joins a 5 to the next colour's 1",
        "keeps its memo",
    ];
    for (game, names) in [("seven", &seven[..]), ("orko", &orko)] {
        let page =
            String::from_utf8(read(&format!("src/manual/{}.md", game.to_uppercase()))).unwrap();
        let items = Vec::from_iter(page.lines().filter(|line| line.starts_with("- **")));
        assert_eq!(items.len(), names.len());
        for (item, name) in items.iter().zip(names) {
            let quoted =
                Vec::from_iter(item.split('`').skip(1).step_by(2).map(|it| format!("{it}\n")));
            let parts = Vec::from_iter(quoted.chunks(quoted.len() / 3).map(<[_]>::concat));
            let input = match game {
                "seven" => format!("1\n{}", parts[0]),
                _ => format!("{}* * * * * * * * * *\n", parts[0]),
            };
            let scratch = Scratch::new();
            let program = build(game, named(game, name), &scratch);
            let got = finish(command(&program, &[""; 0]).spawn().unwrap(), input.as_bytes()).ok();
            assert_eq!([feed(&[game], &input).ok(), got], parts[1..], "{name}");
            let trial = cardbase(&["test", game, "--json", "--", &program]).stdout;
            assert_eq!(field(&trial, "input"), input, "{name} has a smaller input");
        }
    }
}
