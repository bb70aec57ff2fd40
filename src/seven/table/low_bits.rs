//! The second half of an entry: as many low bits of its two percentages as its block needs.

use super::estimate::FRACTION_BITS;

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

/// The byte at which an entry's group starts.
#[inline(always)]
pub fn group_start(entry: u32) -> u32 {
    entry / (BLOCK * GROUP_BLOCKS) as u32 * size_of::<Group>() as u32
}

/// How a width is split between drawing and standing. Drawing is harder to estimate.
#[inline(always)]
pub const fn split(width: u32) -> [u32; 2] {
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
    /// For each chance, the number nearest to its estimate that ends in the stored bits, modulo 128.
    ///
    /// With no bits that is the rounded estimate, and with 7 the estimate does not matter.
    #[inline(always)]
    pub fn settle(self, [hit, stand]: [i32; 2]) -> [u8; 2] {
        let [hit_bits, stand_bits] = split(self.width % 16);
        // The `mask + 1` whole numbers around an estimate start at `estimate - mask / 2`, rounded.
        // Exactly one of them ends in the stored bits.
        let nearest = |estimate: i32, bits: u32, count: u32| {
            let mask = (1 << count) - 1;
            let lowest = estimate.wrapping_add((1 - mask) << (FRACTION_BITS - 1)) >> FRACTION_BITS;
            (lowest + ((bits as i32).wrapping_sub(lowest) & mask)) as u8 & 127
        };
        [nearest(hit, self.bits, hit_bits), nearest(stand, self.bits >> hit_bits, stand_bits)]
    }
}

/// From the three words of an entry's group: the byte at which its bits start, the bit in that, and their width.
#[inline(always)]
pub fn locate(entry: u32, [low, high, start]: [u32; 3]) -> [u32; 3] {
    let block = entry / BLOCK as u32 % GROUP_BLOCKS as u32;
    let (earlier, own) = if block < 8 { (0, low) } else { (low, high) };
    let (shift, place) = (block % 8 * 4, entry % BLOCK as u32);
    let (width, before) = (own >> shift & 15, nibble_sum([earlier, own & ((1 << shift) - 1)]));
    [
        start.wrapping_add(before).wrapping_mul(2).wrapping_add(place * width / 8),
        place * width % 8,
        width,
    ]
}

impl LowBits<'_> {
    #[inline(always)]
    pub fn field(&self, entry: u32) -> Option<Field> {
        let group = self.groups.as_flattened().get(group_start(entry) as usize..)?.first_chunk()?;
        let [byte, shift, width] = locate(entry, words(group));
        let bytes = self.bits.get(byte as usize..)?.first_chunk()?;
        Some(Field { bits: u32::from_le_bytes(*bytes) >> shift, width })
    }

    /// Whether each group starts where the last one ended, and the bits end with the last.
    pub fn is_consistent(&self) -> bool {
        let end = self.groups.iter().map(words).try_fold(0, |end, [low, high, start]| {
            (u64::from(start) == end).then(|| end + u64::from(nibble_sum([low, high])))
        });
        end.is_some_and(|end| 2 * end + PADDING as u64 == self.bits.len() as u64)
    }
}

#[inline(always)]
fn words(group: &Group) -> [u32; 3] {
    [0, 1, 2].map(|at| u32::from_le_bytes(group.as_chunks().0[at]))
}

#[inline(always)]
fn nibble_sum([a, b]: [u32; 2]) -> u32 {
    const LOW: u32 = 0x0F0F_0F0F;
    ((a & LOW) + (a >> 4 & LOW) + (b & LOW) + (b >> 4 & LOW)).wrapping_mul(0x0101_0101) >> 24
}
