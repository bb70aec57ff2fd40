//! Checks entries against live search, the clean-line path against the entries, and a sample
//! of both table and search against plain minimax.

mod minimax;

use std::io::Write;
use std::num::NonZeroUsize;

use super::canonical::pattern::{COLOURS, MOST_RANKS, Pattern};
use super::canonical::{Class, patterns};
use super::cards::Card;
use super::contest::cases;
use super::hand::Hand;
use super::judge::Judge;
use super::ranks::Ranks;
use super::solver::Solver;
use super::state::Position;
use super::table::Table;
use crate::random::Random;
use crate::verify::{self, ENTRIES_PER_JOB, Mismatch, Report, Selection};
use crate::work::Work;

/// Plain minimax gets one position for every hundred entries, and at most this many.
const MOST_MINIMAX_POSITIONS: u64 = 1000;
const MOST_MINIMAX_TRICKS: u64 = 7;

pub fn verify(table: &Table, selection: Selection, work: Work) -> Report {
    let (count, patterns_of) = table.listing();
    let live = Solver::live().with_threads(NonZeroUsize::MIN);
    let mut report = verify::entries(count, selection, work, |entries| {
        let mut searcher = live.search.searcher(None, live.work);
        let compare = |&entry: &u64| {
            let mut random = Random::new(selection.seed() ^ entry);
            let position = scattered(patterns_of(entry), &mut random);
            let class = Class::new(patterns(position.hand, position.against));
            let searched = searcher.bounds(class, position.tricks(), &|| false).low;
            let probed = table.probe_entry(&position);
            (probed != Some(searched)).then(|| (entry, mismatch(&position, probed, searched)))
        };
        entries.iter().filter_map(compare).collect()
    });
    deals_as_text(table, &live, &mut report);
    let count = report.checked.div_ceil(100).min(MOST_MINIMAX_POSITIONS);
    let mut random = Random::new(selection.seed());
    report.add((0..count).filter_map(|_| against_minimax(table, &live, &mut random)));
    report
}

fn mismatch(position: &Position, table: Option<impl std::fmt::Display>, live: u8) -> Mismatch {
    let Position { hand, against, .. } = position;
    Mismatch::new(format!("--ranks 13 --hand \"{hand}\" --against \"{against}\""), table, live)
}

/// A position with these patterns, with random gaps between its values and its colours shuffled.
fn scattered(mut colours: [Pattern; COLOURS], random: &mut Random) -> Position {
    random.shuffle_first(COLOURS - 1, &mut colours);
    let spread = colours.map(|pattern: Pattern| {
        let mut hands = [pattern.leader(), pattern.follower()];
        let mut draws = random.below(u64::MAX);
        for length in pattern.len()..MOST_RANKS as u32 {
            // Four bits choose where a gap opens, above the cards if they are too large.
            let below = (1 << (draws as u32 % 16).min(length)) - 1;
            hands = hands.map(|cards| cards & below | (cards & !below) << 1);
            draws >>= 4;
        }
        hands
    });
    let [hand, against] = [0, 1].map(|side| Hand::from_colours(spread.map(|hands| hands[side])));
    Position { hand, against, led: None }
}

/// Every deal of the judge's, which also checks the table's list of openings.
fn deals_as_text(table: &Table, live: &Solver, report: &mut Report) {
    let judge = Judge::new(Some(table), live, Ranks::JUDGE);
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
        let faults = verify::clean_path_faults(&judge, text, &expected).into_iter();
        report.add(faults.map(|(at, text)| mismatch(&some[at].0, text, live.answer(&some[at].0))));
    }
}

/// A wrong entry has been counted already, so only live search is on trial here.
fn against_minimax(table: &Table, live: &Solver, random: &mut Random) -> Option<Mismatch> {
    let tricks = 1 + random.below(MOST_MINIMAX_TRICKS) as usize;
    // Few colours make long ones, in which the order of cards matters most.
    let colours = (1 + random.below(4) as usize).max((2 * tricks).div_ceil(MOST_RANKS));
    let mut deck: Vec<Card> = Ranks::MOST.cards().cards().take(colours * MOST_RANKS).collect();
    random.shuffle_first(2 * tricks, &mut deck);
    let hands = [&deck[..tricks], &deck[tricks..2 * tricks]];
    let [leader, follower] =
        hands.map(|hand| hand.iter().map(|card| (card.colour() as u8, card.value())).collect());
    let plain = minimax::tricks(leader, follower);

    let [hand, against] = hands.map(Hand::of_distinct);
    let position = Position { hand, against, led: None };
    let searched = live.answer(&position);
    (searched != plain).then(|| Mismatch {
        minimax: Some(plain.to_string()),
        ..mismatch(&position, table.probe_entry(&position), searched)
    })
}
