//! Answers the clean lines of a large file on all cores, each of which reads pieces of its own.

use std::fs::File;
use std::io::{self, Write};

use super::format::{CleanLines, Format, LONGEST_SHARED_LINE, LOOKAHEAD};
use crate::base::Work;

/// A piece stays in a core's own cache beside the table.
pub const PIECE: usize = 1 << 17;
const OVERLAP: usize = LONGEST_SHARED_LINE + 1;
/// How many pieces a thread may be ahead of the output.
const PIECES_AHEAD: usize = 4;

/// The lines that start within one piece, as far as they are clean.
#[derive(Default)]
struct Piece {
    start: u64,
    clean: CleanLines,
    answers: Vec<u8>,
}

/// Answers clean lines from `start`, where a line starts, until about `end`. It may stop at any
/// line, and gives the bytes and the lines that it has answered.
pub fn answer(
    format: &impl Format,
    file: &File,
    [start, end]: [u64; 2],
    work: Work,
    output: &mut impl Write,
) -> io::Result<[u64; 2]> {
    let [mut bytes, mut lines] = [0, 0];
    let pieces = usize::try_from(end.saturating_sub(start) / PIECE as u64).unwrap_or(usize::MAX);
    let read = |buffer: &mut Vec<u8>, piece: usize| {
        answer_piece(format, file, start + piece as u64 * PIECE as u64, buffer).unwrap_or_default()
    };
    let ending = work.in_order(pieces, PIECES_AHEAD * work.thread_count(), read, |piece| {
        // A piece that does not join the last one means that a line between them was not clean.
        if piece.start != start + bytes || piece.clean.lines > format.room() - lines {
            return Err(None);
        }
        (bytes, lines) = (bytes + piece.clean.bytes as u64, lines + piece.clean.lines);
        output.write_all(&piece.answers).map_err(Some)
    });
    ending.err().flatten().map_or(Ok([bytes, lines]), Err)
}

/// `None` if the piece cannot be read. The general reader then finds out why.
fn answer_piece(format: &impl Format, file: &File, at: u64, buffer: &mut Vec<u8>) -> Option<Piece> {
    // The byte before the piece tells whether a line starts with it.
    buffer.resize(PIECE + OVERLAP + LOOKAHEAD, 0);
    read_at(file, buffer, at.checked_sub(1)?).ok()?;
    let next_line = |from: usize| {
        Some(from + 1 + buffer[from..from + OVERLAP].iter().position(|&byte| byte == b'\n')?)
    };
    let (first, end) = (next_line(0)?, next_line(PIECE)?);
    let mut answers = Vec::with_capacity(PIECE / 2);
    let clean = format.answer_clean_lines(&buffer[first..end + LOOKAHEAD], u64::MAX, &mut answers);
    Some(Piece { start: at - 1 + first as u64, clean, answers })
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], at: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, at)
}

#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
