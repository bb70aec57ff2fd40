//! Verifies a whole table a layer at a time, each by one trick of play into the layers before it.

use super::layer_below::LayerBelow;
use super::one_trick::Positions;
use super::scatter::{Holding, Order, position, random_order};
use crate::base::cpu;
use crate::base::random::Random;
use crate::base::work::Work;
use crate::tricks::canonical::Class;
use crate::tricks::live::Searcher;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::table::Table;
use crate::tricks::table::listing::Group;
use crate::verify::{Findings, Mismatch, Report, Tally};

/// Each entry takes one of so many random orders of the suits.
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
    let listing = &*table.listing();
    let mut random = Random::new(0);
    let orders = std::array::from_fn(|_| random_order(&mut random));
    let mut induction = Induction { table, orders, earlier: LayerBelow::new(table, listing.len()) };
    let (tally, groups) = (Tally::new(listing.len(), work), listing.groups());
    let mut first = 0;
    for layer in groups.chunk_by(|a, b| a.1 == b.1) {
        let end = groups.get(first + layer.len()).map_or(listing.len(), |&(start, _)| start);
        let one_in =
            (listing.len() / SEARCHED).min((end - layer[0].0) / SEARCHED_IN_A_LAYER).max(1);
        induction.earlier.start_layer();
        work.for_each((first..).zip(layer), |(number, &(start, tricks))| {
            tally.add(cpu::with_wide_vectors(
                #[inline(always)]
                || induction.check::<G>(listing.group(number), start, tricks as u8, one_in),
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
        let holdings = patterns.each_ref().map(|all| {
            all.iter().map(|&pattern| Holding::scattered(pattern, &mut random)).collect()
        });
        let positions = Positions { holdings, trump, tricks };
        let (played, mut findings) = (positions.best_leads(&self.earlier), Findings::default());

        // The holdings of a suit that go with number `next` of the suit after it.
        let is_like_next =
            [0, 1, 2].map(|at| patterns[at] == patterns[at + 1] && trump != Some(at + 1));
        let all = &positions.holdings;
        let choices = |suit: usize, next: usize| {
            all[suit][..if is_like_next[suit] { next + 1 } else { all[suit].len() }]
                .iter()
                .enumerate()
        };
        for (d, &fourth) in all[3].iter().enumerate() {
            for (c, &third) in choices(2, d) {
                for (b, &second) in choices(1, c) {
                    let played =
                        &played[((d * all[2].len() + c) * all[1].len() + b) * all[0].len()..];
                    for (a, &first) in choices(0, b) {
                        let draw = random.below(ORDERS as u64 * one_in) as usize;
                        let position = position::<G>(
                            [first, second, third, fourth],
                            trump,
                            self.orders[draw % ORDERS],
                        );
                        let probed = self.table.probe_entry(&position);
                        if (probed != Some(played[a]) || draw < ORDERS)
                            && let Some(mismatch) = self.search(&position, played[a], &mut searcher)
                        {
                            findings.add(start + findings.checked, mismatch);
                        }
                        findings.checked += 1;
                    }
                }
            }
        }
        findings
    }

    /// Compares the table, one trick of play and a search with no table.
    #[cold]
    fn search<G: Notation>(
        &self,
        position: &Position<G>,
        played: u8,
        searcher: &mut Searcher,
    ) -> Option<Mismatch> {
        let (class, probed) = (Class::of(position), self.table.probe_entry(position));
        let searched = searcher.value(class, position.tricks());
        (probed != Some(played) || probed != Some(searched)).then(|| {
            self.earlier.distrust(class);
            let minimax = (played != searched).then(|| played.to_string());
            Mismatch { minimax, ..Mismatch::new(G::flags(position), probed, searched) }
        })
    }
}
