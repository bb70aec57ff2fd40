//! CRC-32 as in zip and PNG, so that any language can check a table file.

const REFLECTED_POLYNOMIAL: u32 = 0xEDB8_8320;

pub fn crc32(bytes: &[u8]) -> u32 {
    let divide = |remainder: u32, _| (remainder >> 1) ^ ((remainder & 1) * REFLECTED_POLYNOMIAL);
    let remainders: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, divide));
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ remainders[usize::from(crc as u8 ^ byte)])
}
