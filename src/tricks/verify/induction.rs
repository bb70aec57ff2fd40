//! Verifies a whole table a layer at a time, each by one trick of play into the layers before it.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::one_trick::best_lead;
use super::scatter::scattered;
use crate::base::cpu;
use crate::base::random::Random;
use crate::base::work::Work;
use crate::tricks::canonical::Class;
use crate::tricks::live::{Key, Live, Searcher};
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::table::listing::Listing;
use crate::tricks::table::{Table, View};
use crate::verify::{Found, Mismatch, Report, Tally};

/// About so many entries are also searched with no table, or more: in all, and of each layer.
const SEARCHED: u64 = 110_000;
const SEARCHED_IN_A_LAYER: u64 = 2000;

struct Induction<'a> {
    table: &'a Table,
    listing: &'a dyn Listing,
    live: Live,
    /// A bit is set for each wrong entry, by a hash of its class. A right entry that shares the bit
    /// only costs a search.
    distrusted: OnceLock<Vec<AtomicU64>>,
}

pub fn verify<G: Notation>(table: &Table, work: Work) -> Report {
    let listing = &*table.listing();
    let induction =
        Induction { table, listing, live: Live::default(), distrusted: OnceLock::new() };
    let tally = Tally::new(listing.len(), work);
    for layer in listing.layers() {
        let one_in =
            (listing.len() / SEARCHED).min((layer.end - layer.start) / SEARCHED_IN_A_LAYER);
        tally.check(layer, 1, |entries| {
            cpu::with_wide_vectors(
                #[inline(always)]
                || induction.check::<G>(entries, one_in),
            )
        });
    }
    tally.report()
}

impl Induction<'_> {
    /// Checks entries of one layer, and searches `one_in` so many of them as well.
    #[inline(always)]
    fn check<G: Notation>(&self, entries: Range<u64>, one_in: u64) -> Found {
        let mut earlier = Earlier {
            view: self.table.view(),
            distrusted: self.distrusted.get(),
            searcher: self.live.searcher(None, Work::ALONE),
            last: None,
        };
        let mut found = Vec::new();
        for (entry, suits) in entries.clone().zip(self.listing.list(entries)) {
            let mut random = Random::new(entry);
            let position = scattered::<G>(suits, &mut random);
            let (probed, tricks) = (self.table.probe_entry(&position), position.tricks());
            let claimed = probed.map_or(-1, |claimed| claimed as i8);
            let holds = probed.is_some() && earlier.best_lead(&position, claimed - 1) == claimed;
            if holds && random.below(one_in) > 0 {
                continue;
            }
            let played = if holds { claimed } else { earlier.best_lead(&position, -1) } as u8;
            let searched = earlier.searcher.value(Class::of(&position), tricks);
            if !holds || probed != Some(searched) {
                self.distrust(Class::of(&position));
                let minimax = (played != searched).then(|| played.to_string());
                let mismatch = Mismatch::new(G::flags(&position), probed, searched);
                found.push((entry, Mismatch { minimax, ..mismatch }));
            }
        }
        found
    }

    fn distrust(&self, class: Class) {
        let words = (0..=self.listing.len() / 128).map(|_| AtomicU64::new(0));
        let (word, bit) = place(self.distrusted.get_or_init(|| words.collect()), class);
        word.fetch_or(bit, Relaxed);
    }
}

/// The values of the layers that have been checked: the table's, or a search's where it is wrong.
struct Earlier<'a> {
    view: View<'a>,
    distrusted: Option<&'a Vec<AtomicU64>>,
    searcher: Searcher<'a>,
    last: Option<(Class, u8)>,
}

impl Earlier<'_> {
    #[inline(always)]
    fn best_lead<G: Notation>(&mut self, position: &Position<G>, floor: i8) -> i8 {
        let left = position.tricks().saturating_sub(1);
        best_lead(
            position,
            floor,
            #[inline(always)]
            |class| self.value(class, left),
        )
    }

    #[inline(always)]
    fn value(&mut self, class: Class, tricks: u8) -> u8 {
        // Cards that touch leave the same class, one after the other.
        if let Some((_, value)) = self.last.filter(|&(known, _)| known == class) {
            return value;
        }
        let value = match self.view.probe(class, tricks) {
            Some(value) if self.distrusted.is_none() => value,
            probed => self.doubt(class, tricks, probed),
        };
        self.last.insert((class, value)).1
    }

    #[cold]
    fn doubt(&mut self, class: Class, tricks: u8, probed: Option<u8>) -> u8 {
        let is_trusted = self.distrusted.is_none_or(|bits| {
            let (word, bit) = place(bits, class);
            word.load(Relaxed) & bit == 0
        });
        probed.filter(|_| is_trusted).unwrap_or_else(|| self.searcher.value(class, tricks))
    }
}

fn place(bits: &[AtomicU64], class: Class) -> (&AtomicU64, u64) {
    let hash = Key::new(class).mark(0);
    (&bits[(hash / 64 % bits.len() as u64) as usize], 1 << (hash % 64))
}
