//! The line that answers a position.

#[inline(always)]
pub fn write_answer(tricks: u8, answers: &mut Vec<u8>) {
    match tricks {
        ..10 => answers.extend_from_slice(&[b'0' + tricks, b'\n']),
        _ => answers.extend_from_slice(&[b'0' + tricks / 10, b'0' + tricks % 10, b'\n']),
    }
}
