//! CRC-32 as in zip and PNG, so that any language can check a table file.

const REFLECTED_POLYNOMIAL: u32 = 0xEDB8_8320;

static REMAINDERS: [u32; 256] = {
    let mut remainders = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut remainder = byte as u32;
        let mut bit = 0;
        while bit < 8 {
            remainder = (remainder >> 1) ^ ((remainder & 1) * REFLECTED_POLYNOMIAL);
            bit += 1;
        }
        remainders[byte] = remainder;
        byte += 1;
    }
    remainders
};

pub fn crc32(bytes: &[u8]) -> u32 {
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ REMAINDERS[usize::from(crc as u8 ^ byte)])
}
