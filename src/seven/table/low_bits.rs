//! The second half of an entry: as many low bits of its two percentages as its block needs.

use super::estimate::settle;

/// Entries that share a width.
pub const BLOCK: usize = 16;
/// Blocks that share a [`Group`].
pub const GROUP_BLOCKS: usize = 16;
/// The bits of both percentages in full.
pub const WIDEST: u32 = 14;
/// Zero bytes after the last block, so that any entry can be read as four bytes.
pub const PADDING: usize = 4;

/// The widths of sixteen blocks, four bits each, and where the first block starts.
///
/// ```text
/// bit 0    4    8        60    64           96
///     │ w0 │ w1 │  ...   │ w15 │   start    │
/// ```
pub type Group = [u8; 12];

const _: () = assert!(4 * GROUP_BLOCKS == 64 && WIDEST < 16, "the widths fill a word");
const _: () = assert!(7 + WIDEST as usize <= 8 * PADDING, "one read holds any field");

pub fn group(widths: u64, start: u32) -> Group {
    let mut group = [0; 12];
    group[..8].copy_from_slice(&widths.to_le_bytes());
    group[8..].copy_from_slice(&start.to_le_bytes());
    group
}

#[inline(always)]
pub fn group_of(entry: usize) -> usize {
    entry / (BLOCK * GROUP_BLOCKS)
}

/// How a width is split between drawing and standing. Drawing is harder to estimate.
#[inline(always)]
pub fn split(width: u32) -> [u32; 2] {
    [width - width / 2, width / 2]
}

pub struct LowBits<'t> {
    pub groups: &'t [Group],
    /// A block of width `w` takes `w` pairs of bytes, the unit of a group's start.
    pub bits: &'t [u8],
}

/// The stored bits of one entry, with those of later entries above them.
///
/// ```text
/// bit 0        ⌈width/2⌉       width
///     │ drawing    │ standing    │ later entries ...
/// ```
#[derive(Clone, Copy, Default)]
pub struct Field {
    pub bits: u32,
    pub width: u32,
}

impl Field {
    /// The two percentages, given their estimates.
    #[inline(always)]
    pub fn settle(self, [hit, stand]: [i32; 2]) -> [u8; 2] {
        let [hit_width, stand_width] = split(self.width);
        [settle(hit, self.bits, hit_width), settle(stand, self.bits >> hit_width, stand_width)]
    }
}

/// Where the bits of one entry are.
#[derive(Clone, Copy)]
pub struct Location<'t> {
    pub bytes: &'t [u8; PADDING],
    shift: u32,
    width: u32,
}

impl Location<'_> {
    pub const NOWHERE: Location<'static> = Location { bytes: &[0; PADDING], shift: 0, width: 0 };

    #[inline(always)]
    pub fn field(self) -> Field {
        Field { bits: u32::from_le_bytes(*self.bytes) >> self.shift, width: self.width }
    }
}

impl<'t> LowBits<'t> {
    #[inline(always)]
    pub fn locate(&self, entry: usize) -> Option<Location<'t>> {
        let (widths, start) = parts(self.groups.get(group_of(entry))?);
        let shift = 4 * (entry / BLOCK % GROUP_BLOCKS);
        let width = (widths >> shift) & 15;
        let block_start = start + nibble_sum(widths & ((1 << shift) - 1));
        let bit = block_start * BLOCK as u64 + (entry % BLOCK) as u64 * width;
        let bytes = self.bits.get(usize::try_from(bit / 8).ok()?..)?.first_chunk()?;
        Some(Location { bytes, shift: (bit % 8) as u32, width: width as u32 })
    }

    /// Whether each group starts where the last one ended, and the bits end with the last.
    pub fn is_consistent(&self) -> bool {
        let end =
            self.groups.iter().map(parts).try_fold(0, |end, (widths, start)| {
                (start == end).then(|| end + nibble_sum(widths))
            });
        end.is_some_and(|end| 2 * end + PADDING as u64 == self.bits.len() as u64)
    }
}

#[inline(always)]
fn parts(group: &Group) -> (u64, u64) {
    let [widths @ .., a, b, c, d] = *group;
    (u64::from_le_bytes(widths), u32::from_le_bytes([a, b, c, d]).into())
}

#[inline(always)]
fn nibble_sum(nibbles: u64) -> u64 {
    const LOW: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    ((nibbles & LOW) + ((nibbles >> 4) & LOW)).wrapping_mul(0x0101_0101_0101_0101) >> 56
}
