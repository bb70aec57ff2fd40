//! The values of the layer below the one that is being checked, in plain boxes.
//!
//! Each is read through the probe when it is first needed. Where the table has been found wrong, a
//! search takes its place, so that no right entry is counted as wrong.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::base::work::Work;
use crate::base::work::memory::has_room;
use crate::tricks::canonical::{Class, Sunk, sorted};
use crate::tricks::limits::{SUITS, each_suit};
use crate::tricks::live::{Key, Live};
use crate::tricks::table::Table;

/// With less memory free than this, the boxes are dropped, and read again when needed.
const SPARE_BYTES: usize = 64 << 20;

/// The values of all classes of a shape, with the first suit changing fastest.
type Values = Arc<OnceLock<Vec<u8>>>;

pub struct LayerBelow<'a> {
    table: &'a Table,
    pub live: Live,
    /// By the first pattern of each suit's split, sorted.
    boxes: Mutex<HashMap<[u16; SUITS], Values>>,
    /// A bit is set for each wrong entry, by a hash of its class. A right entry that shares the bit
    /// only costs a search.
    distrusted: OnceLock<Vec<AtomicU64>>,
    entries: u64,
}

impl<'a> LayerBelow<'a> {
    pub fn new(table: &'a Table, entries: u64) -> Self {
        let (live, boxes, distrusted) = Default::default();
        Self { table, live, boxes, distrusted, entries }
    }

    pub fn start_layer(&mut self) {
        self.boxes = Mutex::default();
    }

    pub fn distrust(&self, class: Class) {
        let words = (0..=self.entries / 128).map(|_| AtomicU64::new(0));
        let (word, bit) = place(self.distrusted.get_or_init(|| words.collect()), class);
        word.fetch_or(bit, Relaxed);
    }

    /// Adds the leader's tricks in each class that has one of these patterns in each suit, with the
    /// first suit changing fastest. Those of one suit have the same split.
    #[inline(always)]
    pub fn list(&self, suits: [&[Sunk]; SUITS], tricks: u8, list: &mut Vec<u8>) {
        let first = |suit: usize| suits[suit][0].0 - suits[suit][0].numbers().ordinal as u16;
        let axes = sorted(each_suit(|suit| (first(suit), suit)));
        let (mut strides, mut volume) = ([0; SUITS], 1);
        for (_, suit) in axes {
            (strides[suit], volume) = (volume, volume * suits[suit][0].numbers().patterns);
        }
        let firsts = axes.map(|(first, _)| first);
        let values = self.slot(firsts);
        let values = values.get_or_init(|| self.read(firsts, tricks));
        let steps = |suit: usize| {
            suits[suit].iter().map(move |sunk| strides[suit] * sunk.numbers().ordinal)
        };
        let mut inner = Vec::with_capacity(suits[0].len() * suits[1].len());
        steps(1).for_each(|b| inner.extend(steps(0).map(|a| a + b)));
        for d in steps(3) {
            for c in steps(2) {
                list.extend(inner.iter().map(|step| values[step + c + d]));
            }
        }
    }

    fn slot(&self, firsts: [u16; SUITS]) -> Values {
        let mut boxes = self.boxes.lock().unwrap_or_else(PoisonError::into_inner);
        if !boxes.contains_key(&firsts) && !has_room(SPARE_BYTES) {
            boxes.clear();
        }
        Arc::clone(boxes.entry(firsts).or_default())
    }

    fn read(&self, firsts: [u16; SUITS], tricks: u8) -> Vec<u8> {
        let [a, b, c, d] = firsts.map(|first| first..first + Sunk(first).numbers().patterns as u16);
        let (view, mut searcher) = (self.table.view(), self.live.searcher(None, Work::ALONE));
        let mut values = Vec::with_capacity(a.len() * b.len() * c.len() * d.len());
        for (c, d) in d.flat_map(|d| c.clone().map(move |c| (c, d))) {
            for (a, b) in b.clone().flat_map(|b| a.clone().map(move |a| (a, b))) {
                let class = Class([a, b, c, d].map(Sunk));
                let probed = view.probe(class, tricks).filter(|_| self.is_trusted(class));
                values.push(probed.unwrap_or_else(|| searcher.value(class, tricks)));
            }
        }
        values
    }

    fn is_trusted(&self, class: Class) -> bool {
        self.distrusted.get().is_none_or(|bits| {
            let (word, bit) = place(bits, class);
            word.load(Relaxed) & bit == 0
        })
    }
}

fn place(bits: &[AtomicU64], class: Class) -> (&AtomicU64, u64) {
    let hash = Key::new(class).mark(0);
    (&bits[(hash / 64 % bits.len() as u64) as usize], 1 << (hash % 64))
}
