//! Edits table files as `tables/README.md` describes them.

use std::ops::Range;

pub const VERSION: usize = 8;
pub const REVISION: usize = 20;
pub const COVERAGE: usize = 24;
pub const LENGTH: Range<usize> = 56..64;
pub const PAYLOAD: usize = 64;

/// The file after `edit`, with a valid length and checksum. `edit` does not see the checksum.
pub fn forged(mut file: Vec<u8>, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    file.truncate(file.len() - 4);
    edit(&mut file);
    let length = (file.len() - PAYLOAD) as u64;
    file[LENGTH].copy_from_slice(&length.to_le_bytes());
    let shift = |crc: u32, _| if crc & 1 == 1 { crc >> 1 ^ 0xEDB8_8320 } else { crc >> 1 };
    let crc = !file.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    file.extend(crc.to_le_bytes());
    file
}
