//! Format 2: a diagram in which equal slices of the table are stored once.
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

use super::nibbles::nibble;
use super::openings;
use crate::tricks::canonical::shape::Shape;
use crate::tricks::canonical::{Class, shape_number, sorted};
use crate::tricks::limits::{LONGEST_ENDGAME, SUITS, each_suit};

/// The sections of links: roots, pairs, thirds and rows.
pub const LEVELS: usize = 4;
/// The values in a chunk, of four bits each.
pub const CHUNK: usize = 32;
pub type Chunk = [u8; CHUNK / 2];

/// The payload opens with the bytes of each section of links, as `u32`, and then the openings.
const LENGTHS: usize = 4 * LEVELS;
const _: () = assert!(openings::SECTION.start == LENGTHS);

/// Three bytes in the file.
///
/// ```text
/// bit 0       4                             24
///     │ added │ target in the next section │
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Link(u32);

const _: () = assert!(LONGEST_ENDGAME < 16, "a value fits four bits");

impl Link {
    pub const BYTES: usize = 3;
    /// The root of a shape that the table does not cover.
    pub const NONE: Link = Link((1 << 24) - 1);

    /// `None` if the target is too far.
    pub fn new(target: usize, added: u8) -> Option<Self> {
        (target < Self::NONE.target()).then_some(Self((target as u32) << 4 | u32::from(added)))
    }

    #[inline(always)]
    pub fn target(self) -> usize {
        (self.0 >> 4) as usize
    }

    #[inline(always)]
    pub fn added(self) -> u8 {
        self.0 as u8 & 15
    }

    /// The same link with so much less added.
    pub fn lowered(self, by: u8) -> Self {
        Self(self.0 - u32::from(by))
    }
}

/// The links of a node, at each level after the roots, in a box with these sides.
pub fn widths([a, b, c, d]: [usize; SUITS]) -> [usize; LEVELS - 1] {
    [a * b, c, d.div_ceil(CHUNK)]
}

/// Lays out a payload as [`Sections::read`] expects it. Each section of links ends in a spare
/// byte, so that any link can be read as four.
pub fn payload(openings: &[u8], levels: [&[Link]; LEVELS], chunks: &[Chunk]) -> Vec<u8> {
    let sections = levels.map(|links| {
        let bytes = |link: &Link| link.0.to_le_bytes().into_iter().take(Link::BYTES);
        links.iter().flat_map(bytes).chain([0]).collect::<Vec<u8>>()
    });
    let lengths = sections.each_ref().map(|section| (section.len() as u32).to_le_bytes());
    [lengths.as_flattened(), openings, &sections.concat(), chunks.as_flattened()].concat()
}

/// Where each section of links starts in a payload, and then the chunks.
pub struct Sections([usize; LEVELS + 1]);

impl Sections {
    pub fn read(payload: &[u8]) -> Option<Self> {
        let mut starts = [openings::SECTION.end; LEVELS + 1];
        for (level, length) in payload.get(..LENGTHS)?.as_chunks().0.iter().enumerate() {
            starts[level + 1] = starts[level].checked_add(u32::from_le_bytes(*length) as usize)?;
        }
        (payload.len().checked_sub(starts[LEVELS])? % size_of::<Chunk>() == 0)
            .then_some(Self(starts))
    }

    #[inline(always)]
    pub fn diagram<'t>(&self, payload: &'t [u8]) -> Diagram<'t> {
        let level = |level: usize| &payload[self.0[level]..self.0[level + 1]];
        Diagram {
            levels: [level(0), level(1), level(2), level(3)],
            chunks: &payload[self.0[LEVELS]..],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Diagram<'t> {
    levels: [&'t [u8]; LEVELS],
    chunks: &'t [u8],
}

impl Diagram<'_> {
    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        let suits = sorted(class.0);
        let numbers @ [a, b, c, d] = each_suit(|suit| suits[suit].numbers());
        let root = self.link(0, shape_number(numbers, tricks)?)?;
        let pair = self.link(1, root.target() + a.ordinal * b.patterns + b.ordinal)?;
        let third = self.link(2, pair.target() + c.ordinal)?;
        let row = self.link(3, third.target() + d.ordinal / CHUNK)?;
        let rest = nibble(self.chunks, row.target() * CHUNK + d.ordinal % CHUNK)?;
        let value = root.added() + pair.added() + third.added() + row.added() + rest;
        (value <= tricks).then_some(value)
    }

    #[inline(always)]
    fn link(&self, level: usize, at: usize) -> Option<Link> {
        let bytes = self.levels[level].get(Link::BYTES * at..Link::BYTES * at + 4)?;
        Some(Link(u32::from_le_bytes(bytes.try_into().ok()?) & Link::NONE.0))
    }

    /// Whether just the covered shapes have roots, and every path from them stays in the file.
    pub fn is_sound(&self, endgame: u8) -> bool {
        let shapes = Shape::all(LONGEST_ENDGAME);
        let has_right_root = |(number, shape): (usize, &Shape)| match self.link(0, number) {
            Some(root) if shape.is_covered(endgame.into()) => {
                self.leads_to_values(root, &widths(shape.0.map(|split| split.patterns())))
            }
            root => root == Some(Link::NONE),
        };
        self.levels[0].len() == Link::BYTES * shapes.len() + 1
            && shapes.iter().enumerate().all(has_right_root)
    }

    fn leads_to_values(&self, link: Link, widths: &[usize]) -> bool {
        let Some((width, below)) = widths.split_first() else {
            return link.target() < self.chunks.len() / size_of::<Chunk>();
        };
        (link.target()..link.target() + width).all(|at| {
            let next = self.link(LEVELS - widths.len(), at);
            next.is_some_and(|next| self.leads_to_values(next, below))
        })
    }
}
