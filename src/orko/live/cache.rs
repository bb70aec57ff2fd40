//! Remembers bounds on the value of layouts, shared between threads without locks.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use crate::memory::has_room;
use crate::orko::layout::{Layout, sorted};

const WAYS: usize = 8;
/// Memory that a cache leaves for everything else.
const SPARE_BYTES: usize = 2 << 20;
/// Four patterns of 14 bits.
const KEY_BITS: u32 = 56;
/// An entry is one word, so no thread sees half of it: the low bits of the mixed key, then
/// five bits each for its age, its cost, and the two bounds.
const FIELD_BITS: u32 = 5;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const TAG_SHIFT: u32 = 4 * FIELD_BITS;
/// With this many buckets or more, the bucket and the tag hold the whole key between them,
/// so two layouts are never confused.
const LEAST_BUCKET_BITS: u32 = KEY_BITS + TAG_SHIFT - u64::BITS;

/// The leader takes at least `low` tricks and at most `high`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: u8,
    pub high: u8,
}

impl Bounds {
    /// Whether the leader takes `target` tricks, if these bounds tell.
    #[inline]
    pub fn decide(self, target: u8) -> Option<bool> {
        (self.low >= target || self.high < target).then_some(self.low >= target)
    }
}

/// The same for all layouts that differ only in the order of colours, and for no others.
#[derive(Clone, Copy)]
pub struct Key(pub u64);

impl Key {
    #[inline]
    pub fn new(layout: Layout) -> Self {
        let packed =
            sorted(layout.0).iter().fold(0, |packed, pattern| packed << 14 | u64::from(pattern.0));
        // Multiplying by an odd number loses nothing.
        Self(packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) & ((1 << KEY_BITS) - 1))
    }

    fn matches(self, entry: u64) -> bool {
        (entry ^ self.0 << TAG_SHIFT) >> TAG_SHIFT == 0 && entry != 0
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([AtomicU64; WAYS]);

pub struct Cache {
    buckets: Vec<Bucket>,
    shift: u32,
    age: AtomicU8,
}

impl Cache {
    /// A cache of 2^`size_bits` bytes, or less if memory is short.
    pub fn new(size_bits: u32) -> Self {
        let mut bits = (size_bits - size_of::<Bucket>().ilog2()).max(LEAST_BUCKET_BITS);
        let mut buckets = Vec::new();
        while bits > LEAST_BUCKET_BITS && !has_room((size_of::<Bucket>() << bits) + SPARE_BYTES) {
            bits -= 1;
        }
        buckets.resize_with(1 << bits, Bucket::default);
        Self { buckets, shift: KEY_BITS - bits, age: AtomicU8::new(0) }
    }

    /// Marks all entries as old. They still answer, but are the first to be replaced.
    pub fn grow_older(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        crate::cpu::prefetch(self.bucket(key), 0);
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        let entry = self
            .bucket(key)
            .iter()
            .map(|way| way.load(Relaxed))
            .find(|&entry| key.matches(entry))?;
        Some(Bounds { low: (entry & FIELD) as u8, high: (entry >> FIELD_BITS & FIELD) as u8 })
    }

    /// Stores bounds that took `nodes` to find, in place of the cheapest entry.
    #[inline]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let age = u64::from(self.age.load(Relaxed)) & FIELD;
        let worth = |way: &&AtomicU64| match way.load(Relaxed) {
            entry if key.matches(entry) => 0,
            entry => {
                let is_new = entry >> (3 * FIELD_BITS) & FIELD == age;
                1 + (entry >> (2 * FIELD_BITS) & FIELD) * if is_new { FIELD } else { 1 }
            }
        };
        let cost = u64::from(u64::BITS - nodes.leading_zeros()).clamp(1, FIELD);
        let fields = [age, cost, bounds.high.into(), bounds.low.into()];
        if let Some(way) = self.bucket(key).iter().min_by_key(worth) {
            way.store(
                fields.iter().fold(key.0, |entry, field| entry << FIELD_BITS | field),
                Relaxed,
            );
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[AtomicU64; WAYS] {
        &self.buckets[(key.0 >> self.shift) as usize].0
    }
}
