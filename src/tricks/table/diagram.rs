//! Formats 2 and 3: a diagram in which equal slices of the table are stored once.
//!
//! A shape's values form a box with an axis for each suit. A slice of the box, less its least
//! value, recurs in many places and shapes. So a link names a slice and says what to add to it,
//! and a probe sums along one path:
//!
//! ```text
//! roots ─────► pairs ───────► thirds ────► rows ─────────► chunks
//! by shape     by suits     by suit 2  by suit 3,    by suit 3,
//!              0 and 1                     over 32         modulo 32
//! ```

use std::collections::HashSet;

use super::layout::{CHUNK, Chunk, LENGTHS, LEVELS, Layout, Link, widths};
use super::nibbles::nibble;
use crate::base::cpu::{BATCH, Lanes, each_lane, gather, with_wide_vectors};
use crate::tricks::canonical::batch::{self, Batch};
use crate::tricks::canonical::shape::{Shape, Split};
use crate::tricks::canonical::{Class, Numbers, shape_number, sorted};
use crate::tricks::limits::{LONGEST_ENDGAME, SUITS, each_suit};

/// Where each section of links starts in a payload, and then the chunks.
pub struct Sections {
    starts: [usize; LEVELS + 1],
    has_trumps: bool,
}

impl Sections {
    pub fn read(payload: &[u8], has_trumps: bool) -> Option<Self> {
        let mut starts = [Layout::new(has_trumps).first_section; LEVELS + 1];
        for (level, length) in payload.get(..LENGTHS)?.as_chunks().0.iter().enumerate() {
            starts[level + 1] = starts[level].checked_add(u32::from_le_bytes(*length) as usize)?;
        }
        (payload.len().checked_sub(starts[LEVELS])? % size_of::<Chunk>() == 0)
            .then_some(Self { starts, has_trumps })
    }

    #[inline(always)]
    pub fn diagram<'t>(&self, payload: &'t [u8]) -> Diagram<'t> {
        let level = |level: usize| &payload[self.starts[level]..self.starts[level + 1]];
        Diagram {
            levels: [level(0), level(1), level(2), level(3)],
            chunks: &payload[self.starts[LEVELS]..],
            has_trumps: self.has_trumps,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Diagram<'t> {
    levels: [&'t [u8]; LEVELS],
    chunks: &'t [u8],
    has_trumps: bool,
}

/// What a batch has for a position that the table lacks.
pub const NO_VALUE: u8 = u8::MAX;

/// What to add to the target of the link of each level.
#[inline(always)]
fn step(level: usize, [a, b, c, d]: [Numbers; SUITS]) -> usize {
    [a.ordinal * b.patterns + b.ordinal, c.ordinal, d.ordinal / CHUNK, d.ordinal % CHUNK][level]
}

/// The values or links that the target of a link of this level counts in.
#[inline(always)]
fn unit(level: usize) -> usize {
    if level + 1 == LEVELS { CHUNK } else { 1 }
}

impl Diagram<'_> {
    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    /// The class must have trumps just if the table has.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        let suits = sorted(class.0);
        let numbers = each_suit(|suit| suits[suit].numbers());
        let root = self.root(shape_number(numbers, tricks)?, numbers);
        // Each call is compiled for its own widths.
        let value = match self.has_trumps {
            true => self.follow(Layout::TRUMPS, root, numbers),
            false => self.follow(Layout::NO_TRUMPS, root, numbers),
        };
        value.filter(|&value| value <= tricks)
    }

    #[inline(always)]
    fn root(&self, shape: usize, [_, b, c, d]: [Numbers; SUITS]) -> usize {
        if self.has_trumps { SUITS * shape + b.trumps + 2 * c.trumps + 3 * d.trumps } else { shape }
    }

    #[inline(always)]
    fn follow(&self, layout: Layout, mut at: usize, numbers: [Numbers; SUITS]) -> Option<u8> {
        let mut sum = 0;
        for level in 0..LEVELS {
            let link = self.link(layout, level, at)?;
            (at, sum) = (link.target() * unit(level) + step(level, numbers), sum + link.added());
        }
        Some(sum + nibble(self.chunks, at)?)
    }

    /// [`Self::probe`] for a whole batch. Its positions go through each level together, so that
    /// their waits for memory overlap. Bytes that a section lacks add more than any value can be.
    pub fn probe_batch(&self, batch: &Batch) -> [u8; BATCH] {
        with_wide_vectors(
            #[inline(always)]
            || self.follow_batch(batch),
        )
    }

    #[inline(always)]
    fn follow_batch(&self, batch: &Batch) -> [u8; BATCH] {
        let (keys, shapes) = batch.classes();
        let mut at: Lanes =
            each_lane(|lane| self.root(shapes[lane] as usize, batch::numbers(&keys, lane)) as u32);
        let mut sums: Lanes = [0; BATCH];
        self.descend::<0>(&keys, &mut at, &mut sums);
        self.descend::<1>(&keys, &mut at, &mut sums);
        self.descend::<2>(&keys, &mut at, &mut sums);
        self.descend::<3>(&keys, &mut at, &mut sums);
        let words = gather(self.chunks, &each_lane(|lane| at[lane] / 8 * 4));
        each_lane(|lane| {
            let (value, tricks) =
                (sums[lane] + (words[lane] >> (at[lane] % 8 * 4) & 15), batch.tricks[lane]);
            if value <= tricks && tricks <= LONGEST_ENDGAME as u32 { value as u8 } else { NO_VALUE }
        })
    }

    #[inline(always)]
    fn descend<const LEVEL: usize>(&self, keys: &[Lanes; SUITS], at: &mut Lanes, sums: &mut Lanes) {
        let links = Layout::new(self.has_trumps).links(self.levels[LEVEL], LEVEL, at);
        *at = each_lane(|lane| {
            (links[lane].target() * unit(LEVEL) + step(LEVEL, batch::numbers(keys, lane))) as u32
        });
        *sums = each_lane(|lane| sums[lane] + u32::from(links[lane].added()));
    }

    #[inline(always)]
    fn link(&self, layout: Layout, level: usize, at: usize) -> Option<Link> {
        layout.link(self.levels[level], level, at)
    }

    /// Whether just the covered shapes have roots, and every path from them stays in the file.
    pub fn is_sound(&self, endgame: u8) -> bool {
        let layout = Layout::new(self.has_trumps);
        let (shapes, mut seen) = (Shape::places(LONGEST_ENDGAME, self.has_trumps), Seen::default());
        let has_right_root = |(number, shape): (usize, &Option<Shape>)| match (
            self.link(layout, 0, number),
            shape.filter(|shape| shape.is_covered(endgame.into())),
        ) {
            (Some(root), Some(shape)) => {
                self.leads_to_values(root, shape.0.map(Split::patterns), 1, &mut seen)
            }
            (root, _) => root == Some(layout.no_root()),
        };
        self.levels[0].len() == layout.section_bytes(0, shapes.len())
            && shapes.iter().enumerate().all(has_right_root)
    }

    /// For a link into the section `level`, in a box with these sides.
    fn leads_to_values(
        &self,
        link: Link,
        sides: [usize; SUITS],
        level: usize,
        seen: &mut Seen,
    ) -> bool {
        let Some(&width) = widths(sides).get(level - 1) else {
            return link.target() < self.chunks.len() / size_of::<Chunk>();
        };
        // Thirds are shared so often that walking each once saves most of the time.
        if level == 2 && !seen.insert([link.target(), sides[2], sides[3]]) {
            return true;
        }
        (link.target()..link.target() + width).all(|at| {
            let next = self.link(Layout::new(self.has_trumps), level, at);
            next.is_some_and(|next| self.leads_to_values(next, sides, level + 1, seen))
        })
    }
}

type Seen = HashSet<[usize; 3]>;
