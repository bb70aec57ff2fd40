//! `cardbase package`. `.ci/judges` gives the packages to the judge systems' own tools.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use crate::helpers::compile::compile;
use crate::helpers::run::{cardbase, command, feed, finish, has_program};
use crate::setters::violations;
use crate::support::scratch::Scratch;

fn text(scratch: &Scratch, path: &str) -> String {
    fs::read_to_string(scratch.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

#[test]
fn each_format_has_its_layout_and_overwrites_nothing() {
    for (format, statement, others) in [
        (
            "kattis",
            "problem_statement/problem.en.tex",
            [
                "problem.yaml",
                "data/sample/01-sample-1.ans",
                "data/secret/05-empty-deck.in",
                "submissions/accepted/solution.c",
            ],
        ),
        (
            "dmoj",
            "statement.md",
            ["init.yml", "01-sample-1.out", "05-empty-deck.in", "solutions/solution.c"],
        ),
        (
            "jutge",
            "seven.pbm/problem.en.tex",
            [
                "seven.pbm/handler.yml",
                "seven.pbm/sample-1.cor",
                "seven.pbm/05-empty-deck.inp",
                "seven.pbm/solution.cc",
            ],
        ),
    ] {
        let scratch = Scratch::new();
        let flags = [
            "--deck=20 5 5 5 5 5 5 5",
            "--author=A. O'Setter",
            "--email=a@b",
            "--out",
            scratch.path(),
        ];
        let write = || cardbase(&[&["package", "seven", "--format", format], &flags[..]].concat());
        assert_eq!(write().ok(), write().ok());
        let words = text(&scratch, statement);
        assert!(
            ["P97400", "Omer Gim", "20, 5, 5", "1 s of"].iter().all(|part| words.contains(part)),
            "{words}"
        );
        assert!(others.iter().all(|path| !text(&scratch, path).is_empty()));

        fs::remove_file(scratch.join(others[0])).unwrap();
        scratch.write(statement, "mine");
        write().fails(1, &[statement, "differs"]);
        assert!(!scratch.join(others[0]).exists() && text(&scratch, statement) == "mine");
    }
}

#[test]
fn a_variant_takes_the_setters_solution_and_no_author_is_invented() {
    let scratch = Scratch::new();
    let folder = format!("{}/mine.pbm", scratch.path());
    let write = |name, source: &str| {
        let flags = ["--out", &folder, "--solution", &scratch.write(name, source)];
        cardbase(&[&["package", "orko", "--ranks=3", "--format=jutge"], &flags[..]].concat())
    };
    write("a.py", "print()").fails(1, &["a.py", "C++"]);
    write("a.out", "\x7fELF\0").fails(1, &["a source file"]);
    let notes = write("a.cpp", "// mine").stderr;
    assert!(notes.contains("--author") && notes.contains("test orko --ranks 3 --"), "{notes}");
    cardbase(&[
        "package",
        "seven",
        "--format=kattis",
        "--out",
        &format!("{}/My_7", scratch.path()),
    ])
    .fails(0, &["rename"]);
    assert_eq!(text(&scratch, "mine.pbm/solution.cc"), "// mine");
    assert_eq!(text(&scratch, "mine.pbm/problem.en.yml"), "title: Orko\nauthor: ''\nemail: ''\n");
    assert!(text(&scratch, "mine.pbm/problem.en.tex").contains("from 1 to 3"));
}

#[test]
fn a_package_sets_the_limits_that_it_states_and_has_legal_names() {
    let scratch = Scratch::new();
    let solution = scratch.write("my sol.cpp", "// mine");
    for format in ["jutge", "kattis", "dmoj"] {
        let out = format!("--out={}/{format}", scratch.path());
        let flags = ["--time-limit=3.5", "--memory-limit=64", "--solution", &solution, &out];
        let outcome =
            cardbase(&[&["package", "orko", "--ranks=2", "--format", format], &flags[..]].concat());
        assert!(outcome.stderr.contains("--time-limit 3.5 --memory-limit 64 --"), "{outcome:?}");
    }
    for (path, part) in [
        ("jutge/orko.pbm/handler.yml", "time_constant: [3.5, 3.5, 3.5]\n"),
        ("jutge/orko.pbm/problem.en.tex", "3.5 s of processor time and 64 MB"),
        ("kattis/.timelimit", "3.5"),
        ("kattis/problem.yaml", "memory: 64"),
        ("kattis/submissions/accepted/my_sol.cpp", "// mine"),
        ("dmoj/init.yml", "3.5 s of processor time and 64 MB"),
    ] {
        assert!(text(&scratch, path).contains(part), "{path}");
    }
    let files =
        fs::read_dir(scratch.join("jutge/orko.pbm")).unwrap().map(|file| file.unwrap().path());
    let inputs = files.filter(|path| path.extension().unwrap() == "inp");
    let options = inputs.map(|path| fs::read_to_string(path.with_extension("ops")).unwrap());
    assert_eq!(options.collect::<HashSet<_>>(), ["--maxmem=64\n".to_owned()].into());
}

#[test]
fn the_tests_of_a_package_pass_its_right_solutions_and_fail_its_wrong_ones() {
    if !has_program("cc", "the solutions of a package") {
        return;
    }
    for (game, bounds, counts) in [
        ("seven", "--seed=0", [2, 4, 1]),
        ("seven", "--time-limit=9", [2, 4, 0]),
        ("seven", "--deck=2 1 0 0 0 0 0 0", [2, 4, 0]),
        ("seven", "--deck=0 0 0 0 0 0 0 1", [2, 0, 0]),
        ("orko", "--ranks=2", [1, 3, 0]),
        ("orko", "--ranks=6", [1, 3, 1]),
    ] {
        let scratch = Scratch::new();
        cardbase(&["package", game, bounds, "--format=kattis", "--out", scratch.path()]).ok();
        let files = |folder: &str| {
            let entries = fs::read_dir(scratch.join(folder)).into_iter().flatten();
            Vec::from_iter(entries.map(|file| file.unwrap().path()))
        };
        let is_accepted = |solution: &PathBuf| {
            let program = compile("cc -w", &fs::read_to_string(solution).unwrap(), &scratch);
            files("data/secret").iter().all(|test| {
                let [input, right] =
                    ["in", "ans"].map(|end| fs::read(test.with_extension(end)).unwrap());
                finish(command(&program, &[""; 0]).spawn().unwrap(), &input).ok().as_bytes()
                    == right
            })
        };
        let [right, wrong, slow] = ["accepted", "wrong_answer", "time_limit_exceeded"]
            .map(|it| files(&format!("submissions/{it}")));
        assert_eq!([right.len(), wrong.len(), slow.len()], counts, "{bounds}");
        assert!(right.iter().all(is_accepted) && !wrong.iter().any(is_accepted), "{bounds}");
    }
}

#[test]
fn the_validator_agrees_with_validate() {
    if !has_program("cc", "the input validators") {
        return;
    }
    for (game, bounds) in
        [("seven", "--seed=0"), ("seven", "--deck=12 4 4 4 4 4 4 3"), ("orko", "--ranks=5")]
    {
        let scratch = Scratch::new();
        cardbase(&["package", game, bounds, "--format=kattis", "--out", scratch.path()]).ok();
        let source = text(&scratch, "input_validators/validator.c");
        let validator = compile("cc -std=c99 -Wall -Wextra -pedantic", &source, &scratch);
        let tests =
            fs::read_dir(scratch.join("data/secret")).unwrap().map(|file| file.unwrap().path());
        let mut inputs: Vec<String> =
            tests.map(|path| fs::read_to_string(path.with_extension("in")).unwrap()).collect();
        inputs.sort_by_key(String::len);
        inputs.dedup();
        // Each byte of a short file is dropped, and replaced.
        let short = inputs.iter().find(|input| input.len() > 10).unwrap().clone();
        for (at, other) in
            (0..short.len()).flat_map(|at| ["", "0", "5", " "].map(|other| (at, other)))
        {
            inputs.push([&short[..at], other, &short[at + 1..]].concat());
        }
        inputs
            .extend(violations().into_iter().filter(|fault| fault.0 == game).map(|fault| fault.1));
        let validate = ["validate", game, if bounds == "--seed=0" { "-" } else { bounds }];
        for input in inputs {
            let status =
                finish(command(&validator, &[""; 0]).spawn().unwrap(), input.as_bytes()).status;
            assert_eq!(status, feed(&validate, &input).status.map(|ours| 42 + ours), "{input:?}");
        }
    }
}
