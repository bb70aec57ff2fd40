//! Verifies a whole table a layer at a time, each by one trick of play into the layers before it.

use super::layer_below::LayerBelow;
use super::one_trick::Positions;
use super::scatter::{Holding, Order, Partial, random_order};
use crate::base::cpu::{self, BATCH};
use crate::base::{Random, Work};
use crate::tricks::canonical::Class;
use crate::tricks::canonical::batch::Batch;
use crate::tricks::hand::Hand;
use crate::tricks::limits::SUITS;
use crate::tricks::live::Searcher;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::table::Table;
use crate::tricks::table::classes::Group;
use crate::tricks::table::diagram::NO_VALUE;
use crate::verify::{Findings, Mismatch, Report, Tally};

/// Each row of entries takes one of so many random orders of the suits, and each entry a turn of that.
const ORDERS: usize = 256;
/// About so many entries are also searched with no table, or more: in all, and of each layer.
const SEARCHED: u64 = 110_000;
const SEARCHED_IN_A_LAYER: u64 = 2000;

struct Induction<'a> {
    table: &'a Table,
    orders: [Order; ORDERS],
    earlier: LayerBelow<'a>,
}

pub fn verify<G: Notation>(table: &Table, work: Work) -> Report {
    let classes = &table.classes();
    let mut random = Random::new(0);
    let orders = std::array::from_fn(|_| random_order(&mut random));
    let mut induction = Induction { table, orders, earlier: LayerBelow::new(table, classes.len()) };
    let (tally, groups) = (Tally::new(classes.len(), work), classes.groups());
    let mut first = 0;
    for layer in groups.chunk_by(|a, b| a.1 == b.1) {
        let end = groups.get(first + layer.len()).map_or(classes.len(), |&(start, _)| start);
        let one_in =
            (classes.len() / SEARCHED).min((end - layer[0].0) / SEARCHED_IN_A_LAYER).max(1);
        induction.earlier.start_layer();
        work.for_each((first..).zip(layer), |(number, &(start, tricks))| {
            tally.add(cpu::with_wide_vectors(
                #[inline(always)]
                || induction.check::<G>(classes.group(number), start, tricks as u8, one_in),
            ));
        });
        first += layer.len();
    }
    tally.report()
}

impl Induction<'_> {
    /// Checks a group whose first entry is `start`, and searches `one_in` so many entries as well.
    #[inline(always)]
    fn check<G: Notation>(&self, group: Group, start: u64, tricks: u8, one_in: u64) -> Findings {
        let mut searcher = self.earlier.live.searcher(None, Work::ALONE);
        let (Group { patterns, trump }, mut random) = (group, Random::new(start));
        // The last suit has the most patterns, so it changes fastest in the list of values.
        let holdings = std::array::from_fn(|suit| {
            let all = patterns[SUITS - 1 - suit].iter();
            all.map(|&pattern| Holding::scattered(pattern, &mut random)).collect()
        });
        let positions = Positions { holdings, trump: trump.map(|suit| SUITS - 1 - suit), tricks };
        let (played, mut findings) = (positions.best_leads(&self.earlier), Findings::default());
        let [fourths, thirds, seconds, firsts] = &positions.holdings;

        let mut until_search = random.below(one_in) as usize;
        let mut gaps = Random::new(!start);
        let mut compare = |batch: &Batch, entries: &[Position<G>], played: &[u8]| {
            let probed = self.table.diagram().probe_batch(batch);
            if until_search < entries.len() || probed[..entries.len()] != played[..entries.len()] {
                for (at, position) in entries.iter().enumerate() {
                    if probed[at] != played[at] || at == until_search {
                        let found = self.search(position, [probed[at], played[at]], &mut searcher);
                        found
                            .into_iter()
                            .for_each(|it| findings.add(start + findings.checked + at as u64, it));
                    }
                    until_search += if at == until_search {
                        1 + gaps.below(2 * one_in - 1) as usize
                    } else {
                        0
                    };
                }
            }
            (until_search, findings.checked) =
                (until_search - entries.len(), findings.checked + entries.len() as u64);
        };

        // A suit that is like the one before it starts at the number of that.
        let is_like_last =
            [1, 2, 3].map(|at| patterns[at - 1] == patterns[at] && trump != Some(at));
        let from = |suit: usize, last: usize| if is_like_last[suit - 1] { last } else { 0 };
        let blank =
            Position { trump: None, hand: Hand::default(), against: Hand::default(), led: None };
        let (mut batch, mut entries, mut expected, mut count) =
            (Batch::EMPTY, [blank; BATCH], [0; BATCH], 0);
        for (a, &first) in firsts.iter().enumerate() {
            for (b, &second) in seconds.iter().enumerate().skip(from(1, a)) {
                for (c, &third) in thirds.iter().enumerate().skip(from(2, b)) {
                    let mut turns = random.below(u64::MAX);
                    let partial = Partial::new(
                        [first, second, third],
                        trump,
                        self.orders[(turns >> 32) as usize % ORDERS],
                    );
                    let row =
                        &played[((a * seconds.len() + b) * thirds.len() + c) * fourths.len()..];
                    for (&fourth, &played) in fourths.iter().zip(row).skip(from(3, c)) {
                        turns = turns.rotate_right(2);
                        let position = partial.with(fourth, turns as u32 % SUITS as u32);
                        batch.set(count, &position);
                        (entries[count % BATCH], expected[count % BATCH]) = (position, played);
                        count += 1;
                        if count == BATCH {
                            compare(&batch, &entries, &expected);
                            count = 0;
                        }
                    }
                }
            }
        }
        compare(&batch, &entries[..count], &expected);
        findings
    }

    /// Compares both probes of the table, one trick of play and a search with no table.
    #[cold]
    fn search<G: Notation>(
        &self,
        position: &Position<G>,
        [in_batch, played]: [u8; 2],
        searcher: &mut Searcher,
    ) -> Option<Mismatch> {
        let (class, alone) = (Class::of(position), self.table.probe_entry(position));
        let probed =
            if in_batch == played { alone } else { Some(in_batch).filter(|&it| it != NO_VALUE) };
        let searched = searcher.value(class, position.tricks());
        (probed != Some(played) || probed != Some(searched)).then(|| {
            self.earlier.distrust(class);
            let minimax = (played != searched).then(|| played.to_string());
            Mismatch { minimax, ..Mismatch::new(G::flags(position), probed, searched) }
        })
    }
}
