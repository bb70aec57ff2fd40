//! Checks the clean-line path against the entries.

use std::io::Write;

use super::cards::{Card, Orko};
use super::cases;
use super::judge::clean;
use super::position::Position;
use super::ranks::Ranks;
use crate::base::Random;
use crate::tricks::TrickGame;
use crate::tricks::table::Table;
use crate::tricks::verify::mismatch;
use crate::verify::{self, ENTRIES_PER_JOB, Report};

impl TrickGame for Orko {
    /// Every deal of the judge's, which also checks the table's list of openings.
    fn verify_clean_path(table: &Table, report: &mut Report) {
        let answer_lines = |text: &[u8], answers: &mut Vec<u8>| {
            clean::answer_lines(table.openings(), text, u64::MAX, answers)
        };
        let mut random = Random::new(0);
        let probed = |hand| {
            let deal = Position::fresh(Ranks::JUDGE, hand);
            Some((deal, table.probe_entry(&deal)?))
        };
        let mut deals = cases::all_hands(Ranks::JUDGE).filter_map(probed).peekable();
        while deals.peek().is_some() {
            let some: Vec<_> = deals.by_ref().take(ENTRIES_PER_JOB).collect();
            let (mut text, mut expected) = (Vec::new(), Vec::new());
            for (deal, tricks) in &some {
                let mut cards: Vec<Card> = deal.hand.cards().collect();
                random.shuffle_first(cards.len(), &mut cards);
                cases::write_line(&cards, &mut text);
                let _ = writeln!(expected, "{tricks}");
            }
            let faults = verify::clean_path_faults(answer_lines, text, &expected).into_iter();
            report.add(faults.map(|(at, text)| mismatch(&some[at].0, text)));
        }
    }
}
