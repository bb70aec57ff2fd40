//! Remembers bounds on the value of classes. Threads can share it without locks.
//!
//! An entry is one word, so no thread sees half of it. The top of the key chooses the bucket,
//! and the entry holds the rest, so two classes are never confused.
//!
//! ```text
//! bit 0     5      10     15    20                          64
//!     │ low │ high │ cost │ age │ the key's lowest 44 bits │
//! ```

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::Bounds;
use crate::base::has_room;
use crate::tricks::canonical::{Class, Sunk, sorted};
use crate::tricks::limits::{MOST_RANKS, SUITS};

const WAYS: usize = 4;
const KEY_BITS: u32 = 54;
const FIELD_BITS: u32 = 5;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const TAG_SHIFT: u32 = 4 * FIELD_BITS;

/// A cache starts at 32 KiB, as clearing it must not outlast a small search, and ends at 32 MiB.
const FIRST_BUCKET_BITS: u32 = 10;
const MOST_BUCKET_BITS: u32 = 20;
const GROWTH_BITS: u32 = 2;
/// Memory that a cache leaves for everything else.
const SPARE_BYTES: usize = 3 << 20;

// The last 924 numbers are of the trump suit, so the least suit of a class has none of them.
const _: () =
    assert!((Sunk::END as u64 - 924) * (Sunk::END as u64).pow(SUITS as u32 - 1) < 1 << KEY_BITS);
const _: () = assert!(FIRST_BUCKET_BITS + u64::BITS - TAG_SHIFT >= KEY_BITS, "no key is cut");
const _: () = assert!(2 * MOST_RANKS as u64 <= FIELD, "a field holds any number of tricks");

/// The same for all classes that differ only in the order of suits, and for no others.
#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn new(class: Class) -> Self {
        let packed =
            sorted(class.0).iter().fold(0, |all, sunk| all * Sunk::END as u64 + u64::from(sunk.0));
        // Multiplying by an odd number loses nothing.
        Self(packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) & ((1 << KEY_BITS) - 1))
    }

    /// A well mixed number, never 0, for one question about the class.
    #[inline(always)]
    pub fn mark(self, target: u8) -> u64 {
        self.0.rotate_right(KEY_BITS / 2) ^ u64::from(target) << (KEY_BITS / 2)
    }

    #[inline(always)]
    fn matches(self, entry: u64) -> bool {
        (entry ^ self.0 << TAG_SHIFT) >> TAG_SHIFT == 0 && entry != 0
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub struct Cache {
    buckets: Vec<Bucket>,
    bits: u32,
    age: u64,
}

impl Default for Cache {
    fn default() -> Self {
        Self::with_bits(FIRST_BUCKET_BITS)
    }
}

impl Cache {
    fn with_bits(bits: u32) -> Self {
        Self { buckets: (0..1 << bits).map(|_| Bucket::default()).collect(), bits, age: 0 }
    }

    /// Whether it is getting full after a search of so many nodes, and there is room for more.
    pub fn should_grow(&self, nodes: u64) -> bool {
        nodes > (self.buckets.len() * WAYS / 2) as u64
            && self.bits < MOST_BUCKET_BITS
            && has_room((size_of::<Bucket>() << (self.bits + GROWTH_BITS)) + SPARE_BYTES)
    }

    /// Makes it larger, and keeps every entry.
    pub fn grow(&mut self) {
        let mut larger = Self { age: self.age, ..Self::with_bits(self.bits + GROWTH_BITS) };
        for (number, bucket) in (0u64..).zip(&self.buckets) {
            for (way, entry) in bucket.0.iter().map(|way| way.load(Relaxed)).enumerate() {
                let key = number << (KEY_BITS - self.bits) | entry >> TAG_SHIFT;
                let bucket = larger.number(Key(key));
                *larger.buckets[bucket].0[way].get_mut() = entry;
            }
        }
        *self = larger;
    }

    /// Marks all entries as old. They still answer, but are the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) & FIELD;
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        crate::base::cpu::prefetch(&self.buckets, self.number(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        let entries = self.buckets[self.number(key)].0.iter().map(|way| way.load(Relaxed));
        let entry = entries.fold(0, |found, entry| if key.matches(entry) { entry } else { found });
        let bounds =
            Bounds { low: (entry & FIELD) as u8, high: (entry >> FIELD_BITS & FIELD) as u8 };
        (entry != 0).then_some(bounds)
    }

    /// Stores bounds that took `nodes` to find, in place of the entry that is worth least.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let ways = &self.buckets[self.number(key)].0;
        let worth = |entry: u64| {
            let is_new = entry >> (3 * FIELD_BITS) & FIELD == self.age;
            let cost = entry >> (2 * FIELD_BITS) & FIELD;
            if key.matches(entry) { 0 } else { 1 + cost * if is_new { FIELD } else { 1 } }
        };
        let numbered = (0..WAYS).map(|way| worth(ways[way].load(Relaxed)) as usize * WAYS + way);
        let cost = u64::from(u64::BITS - nodes.leading_zeros()).clamp(1, FIELD);
        let fields = [self.age, cost, bounds.high.into(), bounds.low.into()];
        let entry = fields.iter().fold(key.0, |entry, field| entry << FIELD_BITS | field);
        ways[numbered.min().unwrap_or(0) % WAYS].store(entry, Relaxed);
    }

    #[inline(always)]
    fn number(&self, key: Key) -> usize {
        (key.0 >> (KEY_BITS - self.bits)) as usize
    }
}
