//! The values of the layer below the one that is being checked, in plain boxes.
//!
//! Each is read through the probe when it is first needed. Where the table has been found wrong, a
//! search takes its place, so that no right entry is counted as wrong.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::base::cpu::BATCH;
use crate::base::{Work, has_room};
use crate::tricks::canonical::batch::Batch;
use crate::tricks::canonical::pattern::Pattern;
use crate::tricks::canonical::{Class, Sunk, sorted};
use crate::tricks::limits::{SUITS, each_suit};
use crate::tricks::live::{Key, Live};
use crate::tricks::table::Table;
use crate::tricks::table::diagram::NO_VALUE;

/// With less memory free than this, the boxes are dropped, and read again when needed.
const SPARE_BYTES: usize = 64 << 20;
/// Asking for room takes two system calls, and so many boxes take far less than the spare.
const BOXES_PER_CHECK: usize = 16;

/// The values of all classes of a shape, with the first suit changing fastest.
type Values = Arc<OnceLock<Vec<u8>>>;

/// Parallel cuts through a box, one for each pattern of one suit.
pub struct Slices {
    values: Values,
    places: Vec<u32>,
    stride: usize,
}

impl Slices {
    /// The leader's tricks in each class of the cut.
    #[inline(always)]
    pub fn read(&self, last: Sunk, list: &mut [u8]) {
        let values =
            self.values.get().map_or(&[][..], |it| &it[self.stride * last.numbers().ordinal..]);
        list.iter_mut().zip(&self.places).for_each(|(value, &at)| *value = values[at as usize]);
    }
}

pub struct LayerBelow<'a> {
    table: &'a Table,
    pub live: Live,
    /// By the first pattern of each suit's split, from the highest.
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

    /// The classes that have one of these patterns in three suits, with the first changing fastest,
    /// and one of the split of `last` in the fourth. Those of one suit have the same split.
    pub fn slices(&self, [a, b, c]: [Vec<Sunk>; 3], last: Sunk, tricks: u8) -> Slices {
        let samples = [a[0], b[0], c[0], last];
        let first = |suit: usize| samples[suit].0 - samples[suit].numbers().ordinal as u16;
        let mut axes = sorted(each_suit(|suit| (first(suit), suit)));
        axes.reverse();
        let (mut strides, mut volume) = ([0; SUITS], 1);
        for (_, suit) in axes {
            (strides[suit], volume) = (volume, volume * samples[suit].numbers().patterns);
        }
        let firsts = axes.map(|(first, _)| first);
        let values = self.slot(firsts);
        values.get_or_init(|| self.read(firsts, tricks));
        let step = |suit: usize, sunk: &Sunk| (strides[suit] * sunk.numbers().ordinal) as u32;
        let mut places = Vec::from_iter(a.iter().map(|it| step(0, it)));
        for (suit, all) in [(1, b), (2, c)] {
            let inner = std::mem::take(&mut places);
            all.iter()
                .map(|it| step(suit, it))
                .for_each(|by| places.extend(inner.iter().map(|it| it + by)));
        }
        Slices { values, places, stride: strides[3] }
    }

    fn slot(&self, firsts: [u16; SUITS]) -> Values {
        let mut boxes = self.boxes.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = boxes.len().is_multiple_of(BOXES_PER_CHECK) && !boxes.contains_key(&firsts);
        if is_due && !has_room(SPARE_BYTES) {
            boxes.clear();
        }
        Arc::clone(boxes.entry(firsts).or_default())
    }

    fn read(&self, firsts: [u16; SUITS], tricks: u8) -> Vec<u8> {
        let [a, b, c, d] = firsts.map(|first| first..first + Sunk(first).numbers().patterns as u16);
        let (view, mut searcher) = (self.table.diagram(), self.live.searcher(None, Work::ALONE));
        let volume = a.len() * b.len() * c.len() * d.len();
        let (mut values, mut batch) = (Vec::with_capacity(volume), Batch::EMPTY);
        batch.trumps.fill(Class(firsts.map(Sunk)).trump().unwrap_or(SUITS) as u32);
        batch.tricks.fill(tricks.into());
        let (mut classes, mut count) = ([Class(firsts.map(Sunk)); BATCH], 0);
        for (c, d) in d.flat_map(|d| c.clone().map(move |c| (c, d))) {
            for (a, b) in b.clone().flat_map(|b| a.clone().map(move |a| (a, b))) {
                classes[count] = Class([Sunk(a), Sunk(b), Sunk(c), Sunk(d)]);
                let patterns = classes[count].patterns();
                batch.set_suits(
                    count,
                    patterns.map(Pattern::leader),
                    patterns.map(Pattern::follower),
                );
                count += 1;
                if count == BATCH || values.len() + count == volume {
                    let probed = view.probe_batch(&batch).into_iter().zip(&classes[..count]);
                    values.extend(probed.map(|(value, &class)| {
                        match value != NO_VALUE && self.is_trusted(class) {
                            true => value,
                            false => searcher.value(class, tricks),
                        }
                    }));
                    count = 0;
                }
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
