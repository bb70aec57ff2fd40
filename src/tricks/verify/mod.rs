//! Checks entries by induction or against live search, the clean-line path against the entries,
//! and a sample of both table and search against plain minimax.

mod induction;
mod layer_below;
mod minimax;
mod one_trick;
mod scatter;

use std::fmt::Display;

use self::scatter::scattered;
use super::canonical::Class;
use super::cards::Card;
use super::engine::Engine;
use super::hand::Hand;
use super::limits::MOST_RANKS;
use super::live::Live;
use super::notation::Notation;
use super::position::Position;
use super::table::Table;
use crate::base::{Random, Work};
use crate::verify::{self, Mismatch, Report, Selection};

/// Plain minimax gets one position for every hundred entries, and at most this many.
const MOST_MINIMAX_POSITIONS: u64 = 1000;
const MOST_MINIMAX_TRICKS: u64 = 7;

pub fn verify<G: Notation>(
    table: &Table,
    selection: Selection,
    work: Work,
    clean_path: fn(&Table, &mut Report),
) -> Report {
    let mut report = match selection {
        Selection::All => induction::verify::<G>(table, work),
        Selection::Random { count, seed } => by_search::<G>(table, count, seed, work),
    };
    clean_path(table, &mut report);
    let count = report.checked.div_ceil(100).min(MOST_MINIMAX_POSITIONS);
    let mut random = Random::new(selection.seed());
    let trusts_table = report.wrong == 0;
    report.add((0..count).filter_map(|_| against_minimax::<G>(table, trusts_table, &mut random)));
    report
}

/// Compares a sample of the entries, or all of them, with a search that uses no table.
fn by_search<G: Notation>(table: &Table, count: u64, seed: u64, work: Work) -> Report {
    let (classes, live) = (table.classes(), Live::default());
    verify::sample(classes.len(), count, seed, work, |entries| {
        let mut searcher = live.searcher(None, Work::ALONE);
        let compare = |&entry: &u64| {
            let position = scattered::<G>(classes.class(entry), &mut Random::new(seed ^ entry));
            let (probed, searched) = (
                table.probe_entry(&position),
                searcher.value(Class::of(&position), position.tricks()),
            );
            (probed != Some(searched))
                .then(|| (entry, Mismatch::new(G::flags(&position), probed, searched)))
        };
        entries.iter().filter_map(compare).collect()
    })
}

/// The value of a position by live search with no table.
fn searched<G: Notation>(position: &Position<G>) -> u8 {
    Engine { tables: [None; 2], live: &Live::default(), work: Work::ALONE }.answer(position)
}

/// What the table says of a position, beside what live search says.
pub fn mismatch<G: Notation>(position: &Position<G>, table: Option<impl Display>) -> Mismatch {
    Mismatch::new(G::flags(position), table, searched(position))
}

/// Compares live search with minimax on a random position. A table that has not failed already is
/// compared too, since all other checks share the classes with it.
fn against_minimax<G: Notation>(
    table: &Table,
    trusts_table: bool,
    random: &mut Random,
) -> Option<Mismatch> {
    let tricks = 1 + random.below(MOST_MINIMAX_TRICKS) as usize;
    // Few suits make long ones, in which the order of cards matters most.
    let suits = (1 + random.below(4) as usize).max((2 * tricks).div_ceil(MOST_RANKS));
    let mut deck: Vec<Card<G>> =
        Hand::deck(MOST_RANKS as u8).cards().take(suits * MOST_RANKS).collect();
    random.shuffle_first(2 * tricks, &mut deck);
    let hands = [&deck[..tricks], &deck[tricks..2 * tricks]];
    let [leader, follower] = hands.map(|hand| {
        hand.iter().map(|card| (G::suit_number(card.suit) as u8, card.value)).collect()
    });
    let trump = G::HAS_TRUMPS.then(|| random.below(suits as u64) as u8);
    let plain = minimax::tricks(leader, follower, trump);

    let [hand, against] = hands.map(Hand::of_distinct);
    let position =
        Position { trump: trump.map(|suit| G::SUITS[usize::from(suit)]), hand, against, led: None };
    let probed = table.probe_entry(&position).filter(|_| trusts_table);
    (searched(&position) != plain || probed.is_some_and(|tricks| tricks != plain)).then(|| {
        Mismatch {
            minimax: Some(plain.to_string()),
            ..mismatch(&position, table.probe_entry(&position))
        }
    })
}
