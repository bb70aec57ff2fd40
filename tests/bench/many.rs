//! The rows for whist in bulk: in every notation, from the library, and from Python.

use std::hint::black_box;

use cardbase::whist::{Hand, Position, Round, Solver, Suit};

use crate::measure::{medians, output, run, system};
use crate::report::Unit::Seconds;
use crate::report::row;
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;
use crate::whist::{BULK, dealt, plain_search};

/// Prints the median seconds of `whist_many`, and then its answers.
const PYTHON: &str = "
import array, pathlib, sys, timeit, cardbase
trumps, *hands = (pathlib.Path(path).read_bytes() for path in sys.argv[1:])
columns = trumps, *(array.array('Q', all) for all in hands)
print(sorted(timeit.repeat(lambda: cardbase.whist_many(*columns), number=1, repeat=9))[4])
print(*cardbase.whist_many(*columns), sep='\\n')";

pub fn rows(scratch: &Scratch) {
    let (path, endings) = dealt(scratch, 13, BULK);
    notations(scratch, &endings);
    let (solver, answers) = (Solver::embedded(), output(&[CARDBASE, "whist", "--live", &path]));
    assert!(solver.answer_many(&endings).iter().map(u8::to_string).eq(answers.lines()));
    assert!(
        endings.iter().map(|ending| solver.probe(ending).unwrap().to_string()).eq(answers.lines())
    );
    let probe_all =
        || assert!(endings.iter().all(|ending| black_box(solver.probe(ending)).is_some()));
    let [one, many] = medians(9, [&probe_all, &|| drop(black_box(solver.answer_many(&endings)))])
        .map(|seconds| seconds / BULK as f64);
    let (name, search) = plain_search(scratch, 13, 20_000);
    row("whist: one probe in the library, at random", name, Seconds, [one, search]);
    row("whist: an ending in answer_many", name, Seconds, [many, search]);
    row("", "one probe", Seconds, [many, one]);

    let Ok(python) = std::env::var("PYTHON") else {
        return eprintln!("(for a row from Python, let PYTHON name one that has the package)");
    };
    let trumps = Vec::from_iter(endings.iter().map(|ending| ending.trump().unwrap() as u8));
    let bits = |hand: fn(&Position) -> Hand| {
        Vec::from_iter(endings.iter().flat_map(|ending| hand(ending).bits().to_ne_bytes()))
    };
    let [trumps, hands, againsts] = [
        ("trumps", trumps),
        ("hands", bits(Position::hand)),
        ("againsts", bits(Position::against)),
    ]
    .map(|(name, bytes)| scratch.write(name, bytes));
    let printed = output(&[&python, "-c", PYTHON, &trumps, &hands, &againsts]);
    let (seconds, tricks) = printed.split_once('\n').unwrap();
    assert!(tricks == answers);
    let ours = seconds.parse::<f64>().unwrap() / BULK as f64;
    row("whist: an ending in Python's whist_many", name, Seconds, [ours, search]);
}

fn notations(scratch: &Scratch, endings: &[Position]) {
    let short = dealt(scratch, 12, BULK).1;
    let lines = |all: &[Position], write: fn(&Position) -> String| {
        String::from_iter(all.iter().map(|ending| write(ending) + "\n"))
    };
    for (name, text) in [
        ("in lower case", lines(endings, |ending| ending.to_string().to_lowercase())),
        ("in PBN", lines(endings, in_pbn)),
        ("with symbols", lines(endings, with_symbols)),
        ("with a card led", lines(endings, with_a_card_led)),
        ("of 12 tricks with NT", lines(&short, |ending| format!("NT{}", &ending.to_string()[1..]))),
    ] {
        let (path, wc) = (scratch.write("notation.in", text), system("wc"));
        assert!(
            output(&[CARDBASE, "whist", &path]) == output(&[CARDBASE, "whist", "--live", &path])
        );
        let times =
            medians(9, [&|| run(&[CARDBASE, "whist", &path]), &|| run(&[&wc, "-w", &path])]);
        row(&format!("  {name}"), "wc -w", Seconds, times);
    }
}

fn in_pbn(ending: &Position) -> String {
    let [hand, against] = [ending.hand(), ending.against()].map(|hand| {
        let ranks = |suit| {
            String::from_iter(
                hand.of_suit(suit).listed().iter().map(|card| card.rank().to_string()),
            )
        };
        Suit::ALL.map(ranks).join(".")
    });
    format!("{} / {hand} / {against}", ending.trump().unwrap())
}

fn with_symbols(ending: &Position) -> String {
    let replace =
        |line: String, suit: Suit| line.replace(&suit.to_string(), &suit.symbol().to_string());
    Suit::ALL.into_iter().fold(ending.to_string(), replace)
}

fn with_a_card_led(ending: &Position) -> String {
    let mut round = Round::new(*ending);
    round
        .play(ending.hand().cards().nth((ending.against().bits() % 13) as usize).unwrap())
        .unwrap();
    round.position().to_string()
}
