//! Checks entries against live search, and the clean-line path against the entries.

use super::answer::Answer;
use super::cards::Card;
use super::judge::clean;
use super::live;
use super::state::Case;
use super::table::Table;
use crate::base::work::Work;
use crate::verify::{self, Mismatch, Report, Selection};

pub fn verify(table: &Table, selection: Selection, work: Work) -> Report {
    verify::entries(table.index.entries() as u64, selection, work, |entries| {
        let (mut mismatches, mut agreed) = (Vec::new(), Vec::new());
        for &entry in entries {
            let case = table.index.case(entry as usize);
            let (probed, live) = (table.view().probe(&case), live::answer(&case));
            if probed != Some(live) {
                mismatches.push((entry, Mismatch::new(case, probed, live)));
            } else if clean::takes(&case) {
                agreed.push((entry, case, live));
            }
        }
        mismatches.extend(as_text(table, &agreed));
        mismatches
    })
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
