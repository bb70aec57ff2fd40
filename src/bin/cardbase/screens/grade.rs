//! The verdict on an output, and why a case has its answer.

use cardbase::contest::{Grade, Mistake, WrongCase};
use cardbase::request::Reply;
use cardbase::text::printable;
use cardbase::{Game, request, seven};

use super::paint::{Ink, paint};
use super::text::paragraph;

pub fn text(grade: &Grade) -> String {
    let Grade { file, files, cases, right, judge, mistake, cause, wrong, .. } = grade;
    let Some(cause) = cause else {
        let next = match file == files {
            true => "That was the last one. Time and memory are judged by cardbase test.".into(),
            false => format!(
                "For the next one, give --file {}, with --input and then with your output.",
                file + 1
            ),
        };
        let verdict = paint(Ink::Green, judge);
        return format!(
            "{verdict}: all {cases} cases are right, in file {file} of {files}.\n{next}"
        );
    };
    // Other text moves the answers from their places.
    let count = match mistake {
        None | Some(Mistake::Short | Mistake::CutOff) => {
            format!("{right} of {cases} cases are right, in")
        }
        _ => "This is".into(),
    };
    let case = wrong.as_ref().map(|WrongCase { input, expected, got, open, .. }| {
        let reading =
            "The statement is silent about such a case, so this answer is only our reading.";
        let reading = if *open { paragraph(reading) + "\n\n" } else { String::new() };
        let shown = if got.is_empty() {
            "(nothing)".into()
        } else {
            printable(&String::from_iter(got.chars().take(74)))
        };
        let why = why(grade.game, input, 0, got);
        format!("\n\n{reading}Input\n{input}\nExpected\n{expected}\n\nGot\n{shown}\n\n{why}")
    });
    format!(
        "{}: {cause}\n{count} file {file} of {files}.{}\n\n{}",
        paint(Ink::Red, judge),
        case.unwrap_or_default(),
        hints(grade.game)
    )
}

/// Where someone who is stuck can read on.
pub fn hints(game: Game) -> String {
    format!(
        "Hints and the usual mistakes are in src/manual/{}.md.",
        game.to_string().to_uppercase()
    )
}

/// Why the answer to a case of a file is right, for a solution that printed the line `got`.
pub fn why(game: Game, input: &str, case: usize, got: &str) -> String {
    let line = input.lines().nth(case + usize::from(game == Game::Seven)).unwrap_or_default();
    let text = if game == Game::Seven { of_seven(line, got) } else { of_orko(line) };
    format!("{}\n{}", paint(Ink::Bold, "Why"), text.unwrap_or_default())
}

fn of_seven(line: &str, got: &str) -> Option<String> {
    let case: seven::Case = line.parse().ok()?;
    let (hand, stand) = (case.first.into(), seven::Solver::live().answer(&case).stand.to_string());
    // Drawing ends in standing, so a wrong chance of standing is the first thing to mend.
    if got.split_whitespace().nth(1).is_some_and(|printed| printed != stand) {
        return Some(super::seven::dealer::text(
            &hand,
            &case.deck,
            &seven::dealer_endings(&hand, &case.deck),
        ));
    }
    explained(&["advise", "seven", "--hand", &hand.to_string(), "--deck", &case.deck.to_string()])
}

fn of_orko(line: &str) -> Option<String> {
    let ranks = (line.split(' ').count() / 2).to_string();
    explained(&["advise", "orko", "--why", "--ranks", &ranks, "--hand", line])
}

fn explained(words: &[&str]) -> Option<String> {
    match request(words, "").ok()? {
        Reply::SevenAdvice(advice) => Some(super::seven::advice::text(&advice)),
        Reply::Orko(advice) => Some(super::tricks::text(&advice)),
        _ => None,
    }
}
