//! How a diagram's links and sections lie in a payload, for the writer and the reader alike.

use super::openings;
use crate::base::cpu::{BATCH, Lanes, each_lane, gather};
use crate::tricks::limits::{LONGEST_ENDGAME, SUITS};

/// The sections of links: roots, pairs, thirds and rows.
pub const LEVELS: usize = 4;
/// The values in a chunk, of four bits each.
pub const CHUNK: usize = 32;
pub type Chunk = [u8; CHUNK / 2];

/// The payload opens with the bytes of each section of links, as `u32`, and then any openings.
pub const LENGTHS: usize = 4 * LEVELS;
const _: () = assert!(openings::SECTION.start == LENGTHS);

/// All that differs between the formats.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Of a link in each section: at most 25, so that four bytes hold one wherever it starts.
    bits: [usize; LEVELS],
    pub first_section: usize,
}

impl Layout {
    /// Format 2.
    pub const NO_TRUMPS: Self = Self { bits: [24; LEVELS], first_section: openings::SECTION.end };
    /// Format 3. Its links have the fewest bits that serve the longest endgame.
    pub const TRUMPS: Self = Self { bits: [22, 25, 24, 19], first_section: LENGTHS };

    pub fn new(has_trumps: bool) -> Self {
        if has_trumps { Self::TRUMPS } else { Self::NO_TRUMPS }
    }

    /// The root of a shape that the table does not cover.
    pub fn no_root(self) -> Link {
        Link((1 << self.bits[0]) - 1)
    }

    /// The bytes of a section, in which even the last link can be read as four.
    pub fn section_bytes(self, level: usize, links: usize) -> usize {
        links.saturating_sub(1) * self.bits[level] / 8 + 4
    }

    /// Link number `at` of a section.
    #[inline(always)]
    pub fn link(self, section: &[u8], level: usize, at: usize) -> Option<Link> {
        let bits = self.bits[level];
        let (byte, shift) = (at * (bits / 8) + at * (bits % 8) / 8, at * bits % 8);
        let bytes = section.get(byte..byte + 4)?;
        Some(Link(u32::from_le_bytes(bytes.try_into().ok()?) >> shift & ((1 << bits) - 1)))
    }

    /// The same for a batch. A link that the section lacks is all ones.
    #[inline(always)]
    pub fn links(self, section: &[u8], level: usize, at: &Lanes) -> [Link; BATCH] {
        // A target has at most 21 bits, and a step 20, so no product overflows.
        let bits = self.bits[level] as u32;
        let starts: Lanes = each_lane(|lane| at[lane] * bits);
        let words = gather(section, &each_lane(|lane| starts[lane] / 8));
        each_lane(|lane| Link(words[lane] >> (starts[lane] % 8) & ((1 << bits) - 1)))
    }

    /// Lays out a payload with zeros for any openings.
    /// `None` if a target is too far.
    pub fn payload(self, levels: [&[Link]; LEVELS], chunks: &[Chunk]) -> Option<Vec<u8>> {
        let mut payload = vec![0; self.first_section];
        for (level, links) in levels.into_iter().enumerate() {
            let (start, bits) = (payload.len(), self.bits[level]);
            let length = self.section_bytes(level, links.len());
            payload[4 * level..][..4].copy_from_slice(&(length as u32).to_le_bytes());
            payload.resize(start + length, 0);
            for (at, Link(link)) in links.iter().enumerate() {
                let bytes = payload[start + at * bits / 8..].first_chunk_mut()?;
                let field = (link >> bits == 0).then_some(link << (at * bits % 8))?;
                *bytes = (u32::from_le_bytes(*bytes) | field).to_le_bytes();
            }
        }
        payload.extend_from_slice(chunks.as_flattened());
        Some(payload)
    }
}

/// A step from one section to the next.
///
/// ```text
/// bit 0       4
///     │ added │ target in the next section │
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Link(u32);

const _: () = assert!(LONGEST_ENDGAME < 16, "a value fits four bits");

impl Link {
    pub fn new(target: usize, added: u8) -> Self {
        Self((target as u32) << 4 | u32::from(added))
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
