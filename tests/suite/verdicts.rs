//! `cardbase test` on the right and wrong solutions of `tests/solutions`.

use std::fs;

use crate::helpers::json::field;
use crate::helpers::run::{cardbase, feed, has_program, run, script};
use crate::solutions::{RIGHT, Solution, WRONG, build, named, orko, seven};
use crate::support::scratch::Scratch;

fn gives_each_its_verdict(game: &str, solutions: &[Solution]) {
    if !has_program("cc", "the contestants' solutions") {
        return;
    }
    for solution @ &(name, verdict, _) in solutions {
        let scratch = Scratch::new();
        let program = build(game, solution, &scratch);
        let trial = cardbase(&["test", game, "--json", "--", &program]);
        assert_eq!(field(&trial.stdout, "verdict"), verdict, "{name}: {trial:?}");
        assert_eq!(trial.status, Some((verdict != RIGHT).into()), "{name}");
        if verdict != RIGHT {
            let [input, expected] = ["input", "expected"].map(|text| field(&trial.stdout, text));
            feed(&["validate", game], &input).ok();
            assert_eq!(feed(&[game], &input).ok(), expected, "{name}");
            let file = scratch.write("failure.in", input);
            let alone = run(&mut script(&format!("ulimit -c 0; timeout 2 '{program}' < '{file}'")));
            let is_too_large = field(&trial.stdout, "judge") == "MLE";
            assert_eq!(alone.status == Some(0) && alone.stdout == expected, is_too_large, "{name}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_solution_to_seven_gets_its_verdict() {
    gives_each_its_verdict("seven", seven::SOLUTIONS);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_solution_to_orko_gets_its_verdict() {
    gives_each_its_verdict("orko", orko::SOLUTIONS);
}

/// The report on the named solution, and the input that it saved.
fn report(game: &str, name: &str) -> Option<(String, String)> {
    has_program("cc", "shrinking").then(|| {
        let scratch = Scratch::new();
        let program = build(game, named(game, name), &scratch);
        let trial = cardbase(&["test", game, "--save", scratch.path(), "--", &program]);
        let saved = |end| fs::read_to_string(scratch.join(&format!("{game}-1.{end}"))).unwrap();
        assert_eq!(feed(&[game], saved("in")).ok(), saved("out"));
        (trial.stdout, saved("in"))
    })
}

#[test]
fn a_failure_shrinks_to_the_fewest_and_simplest_cards() {
    for (game, name, smallest, why) in [
        (
            "seven",
            "loses when the deck runs out",
            "1\nF 1 0 0 0 0 0 0 0\n",
            "runs out of cards  100.00%",
        ),
        ("seven", "gives ties to the dealer", "1\nF 1 0 0 0 0 0 0 0\n", "draws on a tie"),
        ("seven", "keeps counts in 16 bits", "1\nF 65536 0 0 0 0 0 0 0\n", "ends on 1.0"),
        (
            "orko",
            "prints one digit",
            "R1 R2 R3 R4 R5 Y1 Y2 Y3 Y4 Y5\n* * * * * * * * * *\n",
            "Lead",
        ),
        ("orko", "expects ten stars", "* * * * * * * * * * *\n", "exit status: 3"),
    ] {
        let Some((text, input)) = report(game, name) else { return };
        assert_eq!(input, smallest, "{name}");
        assert!(["Input", "Expected", "Got", why].iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn an_earlier_case_stays_if_the_failure_needs_it() {
    for (game, name) in [
        ("seven", "never resets the deck's size"),
        ("seven", "keeps its memo, with a key that leaves out the 5s"),
        ("orko", "keeps its memo"),
    ] {
        let Some((text, input)) = report(game, name) else { return };
        assert!(text.contains("state is left over") && !text.contains("Why"), "{text}");
        assert_eq!(feed(&[game], &input).ok().lines().count(), 2, "{input}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_plain_mistake_is_named_and_the_game_is_not_analysed() {
    for (name, cause) in [
        ("writes to a file", "printed nothing; a leftover freopen"),
        ("prints a line to debug", "line 1 has other text: \"player"),
        ("prompts", "line 1 has other text: \"Chances"),
        ("forgets the percent signs", "needs a %"),
        ("swaps the chances", "swapped"),
        ("truncates", "cut off"),
    ] {
        let Some((text, _)) = report("seven", name) else { return };
        assert!(text.lines().next().unwrap().contains(cause) && !text.contains("Why"), "{text}");
    }
    // These are off by one, or by chance the other way round, and yet are no slip in printing.
    for name in ["rounds twice", "gives ties to the dealer", "draws only once"] {
        let (text, _) = report("seven", name).unwrap();
        assert!(
            text.starts_with("wrong-answer: case 1 differs\n") && text.contains("Why"),
            "{text}"
        );
        assert!(!text.split_once("Why").unwrap().1.contains("0.0000"), "{text}");
    }
}

#[test]
fn every_file_that_grade_hands_out_is_one_that_the_judge_may_send() {
    for game in ["seven", "orko"] {
        let files = field(&cardbase(&["grade", game, "--json"]).ok(), "files");
        for file in (1..=files.parse().unwrap()).map(|number: u8| format!("--file={number}")) {
            let input = cardbase(&["grade", game, "--input", &file]).ok();
            feed(&["validate", game], &input).ok();
            let verdict = feed(&["grade", game, &file], feed(&[game], &input).ok()).ok();
            assert!(
                verdict.starts_with("AC") && verdict.contains(&format!("of {files}.")),
                "{verdict}"
            );
        }
    }
}

#[test]
fn a_grade_says_why_and_when_that_is_only_our_reading() {
    let right = feed(&["seven"], cardbase(&["grade", "seven", "--input"]).ok()).ok();
    let first = feed(&["grade", "seven"], right.replacen("83%", "84%", 1)).ok();
    assert!(
        first.contains("18 of 19 cases are right") && first.contains("draws on a tie"),
        "{first}"
    );
    let last = feed(
        &["grade", "seven"],
        right.strip_suffix("100% 100%\n").unwrap().to_owned() + "0% 100%\n",
    )
    .ok();
    assert!(last.contains("our reading") && !first.contains("our reading"), "{last}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_first_file_of_grade_shows_every_wrong_answer_to_seven() {
    let solutions = seven::SOLUTIONS.iter().filter(|it| [RIGHT, WRONG].contains(&it.1));
    // These need the stack that only `test` gives.
    for solution in solutions.filter(|it| !it.0.contains(" MB ")) {
        let scratch = Scratch::new();
        let (program, input) = (
            build("seven", solution, &scratch),
            scratch.write("1.in", cardbase(&["grade", "seven", "--input"]).ok()),
        );
        let verdict =
            run(&mut script(&format!("'{program}' < '{input}' | cardbase grade seven"))).ok();
        assert_eq!(verdict.starts_with("AC"), solution.1 == RIGHT, "{}: {verdict}", solution.0);
    }
}
#[test]
fn a_constant_wrong_answer_is_not_shrunk_to_stray_text() {
    for (game, answer) in [("seven", "0% 0%"), ("orko", "3")] {
        let trial = cardbase(&["test", game, "--json", "--", "echo", answer]);
        assert!(field(&trial.stdout, "cause").contains("differs"), "{trial:?}");
    }
}
