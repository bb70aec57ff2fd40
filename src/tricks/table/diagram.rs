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
use crate::base::cpu::prefetch;
use crate::tricks::canonical::shape::{Shape, Split};
use crate::tricks::canonical::{Class, shape_number, sorted};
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

/// A probe on its way through the levels.
#[derive(Clone, Copy, Default)]
pub struct Path {
    /// The number of the link or the value to read next.
    at: u32,
    /// What to add to the target of the link of each level.
    steps: [u32; LEVELS],
    sum: u8,
    tricks: u8,
}

/// Beyond every section, so a path that is here finds no value.
const NOWHERE: u32 = u32::MAX >> 5;

impl Diagram<'_> {
    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    /// The class must have trumps just if the table has.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        let path = self.path(class, tricks);
        // Each call is compiled for its own widths.
        match self.has_trumps {
            true => self.follow(Layout::TRUMPS, path),
            false => self.follow(Layout::NO_TRUMPS, path),
        }
    }

    #[inline(always)]
    fn follow(&self, layout: Layout, mut path: Path) -> Option<u8> {
        for level in 0..LEVELS {
            self.step(layout, level, &mut path)?;
        }
        self.value(&path)
    }

    /// The start of a probe.
    #[inline(always)]
    pub fn path(&self, class: Class, tricks: u8) -> Path {
        let suits = sorted(class.0);
        let numbers @ [a, b, c, d] = each_suit(|suit| suits[suit].numbers());
        let root = shape_number(numbers, tricks).map(|shape| match self.has_trumps {
            true => SUITS * shape + b.trumps + 2 * c.trumps + 3 * d.trumps,
            false => shape,
        });
        let steps =
            [a.ordinal * b.patterns + b.ordinal, c.ordinal, d.ordinal / CHUNK, d.ordinal % CHUNK];
        let at = root.map_or(NOWHERE, |root| root as u32);
        Path { at, steps: each_suit(|level| steps[level] as u32), sum: 0, tricks }
    }

    /// Takes all paths through each level together, so that their waits for memory overlap.
    /// Each is then ready for [`Self::value`].
    #[inline(always)]
    pub fn follow_all(&self, paths: &mut [Path]) {
        match self.has_trumps {
            true => self.follow_all_in(Layout::TRUMPS, paths),
            false => self.follow_all_in(Layout::NO_TRUMPS, paths),
        }
    }

    #[inline(always)]
    fn follow_all_in(&self, layout: Layout, paths: &mut [Path]) {
        self.step_all(layout, 0, paths);
        self.step_all(layout, 1, paths);
        self.step_all(layout, 2, paths);
        self.step_all(layout, 3, paths);
    }

    #[inline(always)]
    fn step_all(&self, layout: Layout, level: usize, paths: &mut [Path]) {
        for path in paths {
            if self.step(layout, level, path).is_none() {
                path.at = NOWHERE;
            }
            match self.levels.get(level + 1) {
                Some(next) => prefetch(next, layout.byte(level + 1, path.at as usize)),
                None => prefetch(self.chunks, path.at as usize / 2),
            }
        }
    }

    #[inline(always)]
    fn step(&self, layout: Layout, level: usize, path: &mut Path) -> Option<()> {
        let link = self.link(layout, level, path.at as usize)?;
        let width = if level + 1 == LEVELS { CHUNK } else { 1 };
        path.at = (link.target() * width) as u32 + path.steps[level];
        path.sum += link.added();
        Some(())
    }

    /// At the end of a path.
    #[inline(always)]
    pub fn value(&self, path: &Path) -> Option<u8> {
        Some(path.sum + nibble(self.chunks, path.at as usize)?)
            .filter(|&value| value <= path.tricks)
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
