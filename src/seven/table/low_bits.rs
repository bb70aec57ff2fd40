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

#[inline(always)]
pub fn group_of(entry: usize) -> usize {
    entry / (BLOCK * GROUP_BLOCKS)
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
        let Width { masks, offsets, hit_bits } = &WIDTHS[self.width as usize % WIDTHS.len()];
        let nearest = |chance: usize, estimate: i32, bits: u32| {
            let lowest = (estimate.wrapping_add(offsets[chance]) >> FRACTION_BITS) as u8;
            lowest.wrapping_add((bits as u8).wrapping_sub(lowest) & masks[chance]) & 127
        };
        [nearest(0, hit, self.bits), nearest(1, stand, self.bits >> hit_bits)]
    }
}

/// What follows from a width, for drawing and for standing.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Width {
    masks: [u8; 2],
    /// The `mask + 1` whole numbers around an estimate start at `estimate - mask / 2`, rounded.
    /// Exactly one of them ends in the stored bits.
    offsets: [i32; 2],
    hit_bits: u8,
}

const WIDTHS: [Width; 16] = {
    let mut widths = [Width { masks: [0; 2], offsets: [0; 2], hit_bits: 0 }; 16];
    let mut at = 0;
    while at < 2 * widths.len() {
        let (width, chance) = (&mut widths[at / 2], at % 2);
        let bits = split(at as u32 / 2);
        let mask = (1 << bits[chance]) - 1;
        width.masks[chance] = mask as u8;
        width.offsets[chance] = (1 - mask) << (FRACTION_BITS - 1);
        width.hit_bits = bits[0] as u8;
        at += 1;
    }
    widths
};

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
        // With the later blocks shifted out, the entry is counted back from the end of its own.
        let up_to_own = widths << (4 * (!entry / BLOCK % GROUP_BLOCKS));
        let (width, block_end) = (up_to_own >> 60, start + nibble_sum(up_to_own));
        let bit = block_end * BLOCK as u64 - (BLOCK - entry % BLOCK) as u64 * width;
        let byte = usize::try_from(bit / 8).ok()?;
        let bytes = self.bits.get(byte..byte.checked_add(PADDING)?)?.first_chunk()?;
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
