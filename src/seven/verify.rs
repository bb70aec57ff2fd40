//! Checks entries against live search, and the clean-line path against the entries.

use super::answer::Answer;
use super::cards::{Card, KINDS};
use super::judge::clean;
use super::live;
use super::state::Case;
use super::table::Table;
use crate::base::Work;
use crate::verify::{self, Found, Mismatch, Report, Selection, Tally};

pub fn verify(table: &Table, selection: Selection, work: Work) -> Report {
    let (entries, decks) = (table.index.entries() as u64, table.index.decks() as u64);
    let case = |entry: u64| table.index.case(entry as usize);
    if let Selection::Random { count, seed } = selection
        && count < entries
    {
        return verify::sample(entries, count, seed, work, |entries| {
            let solved = |&entry: &u64| (entry, case(entry), live::answer(&case(entry)));
            compare(table, entries.iter().map(solved))
        });
    }
    // The first cards of one deck share most of their search.
    let with_each_card = |number: u64| {
        let deck = case(number).deck;
        let answers = Card::ALL.into_iter().zip(live::answers_for_each_card(&deck));
        answers.map(move |(first, live)| {
            (first.kind() as u64 * decks + number, Case { first, deck }, live)
        })
    };
    let tally = Tally::new(entries, work);
    tally.check(0..decks, KINDS as u64, |decks| compare(table, decks.flat_map(with_each_card)));
    tally.report()
}

/// Each entry comes with its case and the answer of live search.
fn compare(table: &Table, solved: impl Iterator<Item = (u64, Case, Answer)>) -> Found {
    let (mut mismatches, mut agreed) = (Vec::new(), Vec::new());
    for (entry, case, live) in solved {
        let probed = table.view().probe(&case);
        if probed != Some(live) {
            mismatches.push((entry, Mismatch::new(case, probed, live)));
        } else if clean::takes(&case) {
            agreed.push((entry, case, live));
        }
    }
    mismatches.extend(as_text(table, &agreed));
    mismatches
}

fn as_text(table: &Table, cases: &[(u64, Case, Answer)]) -> impl Iterator<Item = (u64, Mismatch)> {
    // Formatting every line afresh would add a twentieth to the time of a verification.
    let cards = Card::ALL.map(|card| format!("{card} "));
    let numbers: Vec<String> = (0..=100).map(|number| number.to_string()).collect();
    let (mut text, mut expected) = (Vec::new(), Vec::new());
    for (_, case, answer) in cases {
        let [faces, others @ ..] = case.deck.0;
        text.extend(cards[case.first.kind()].bytes().chain(numbers[faces as usize].bytes()));
        text.extend(others.map(|count| [b' ', b'0' + count as u8]).as_flattened());
        text.push(b'\n');
        for (percent, end) in [(answer.hit, b"% "), (answer.stand, b"%\n")] {
            expected.extend(numbers[usize::from(percent.get())].bytes().chain(*end));
        }
    }
    let answer_lines = |text: &[u8], answers: &mut Vec<u8>| {
        clean::answer_lines(table.view(), text, u64::MAX, answers)
    };
    let faults = verify::clean_path_faults(answer_lines, text, &expected);
    faults.into_iter().map(|(line, answer)| {
        let (entry, case, live) = cases[line];
        (entry, Mismatch::new(case, answer, live))
    })
}
