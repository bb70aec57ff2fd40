//! Values of four bits. `build.rs` compiles this file too.

/// Four bits a value, the low half of a byte first.
#[inline(always)]
pub fn nibble(bytes: &[u8], at: usize) -> Option<u8> {
    Some(bytes.get(at / 2)? >> (at % 2 * 4) & 15)
}

/// Puts a value where [`nibble`] reads it, into bytes that are zero there.
pub fn set_nibble(bytes: &mut [u8], at: usize, value: u8) {
    bytes[at / 2] |= value << (at % 2 * 4);
}
