//! The clean-line path: answers lines written exactly as the judge writes them, a block at a time.

use crate::base::cpu;
use crate::judge::CleanLines;
use crate::seven::answer::Answer;
use crate::seven::cards::Card;
use crate::seven::state::Case;
use crate::seven::table::index::{Packed, Slot};
use crate::seven::table::low_bits::Location;
use crate::seven::table::{Reading, View};

/// Cases parsed before any is probed, so that their cache misses overlap.
const BLOCK: usize = 32;
/// The longest clean line: `F 12 4 4 4 4 4 4 4` and CRLF.
const WINDOW: usize = 20;
/// The longest answer, `100% 100%` and LF, with room for the last store to overshoot.
pub const ANSWER_ROOM: usize = 16;

/// Answers at most `most` lines from the start of `bytes`.
pub fn answer_lines(table: View, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
    if bytes.first_chunk().and_then(parse).is_none() {
        return CleanLines::default();
    }
    cpu::for_bulk(
        bytes,
        #[inline(always)]
        || answer_blocks(table, bytes, most, answers),
    )
}

#[inline(always)]
fn answer_blocks(table: View, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
    let mut answered = CleanLines::default();
    let index = *table.index;
    let mut slots = [Slot::default(); BLOCK];
    let mut locations = [Location::NOWHERE; BLOCK];
    let mut readings = [Reading::default(); BLOCK];
    let mut percents = [[0; 2]; BLOCK];
    let mut text = [0; BLOCK * ANSWER_ROOM];
    loop {
        let (mut count, mut rest) = (0, &bytes[answered.bytes..]);
        let wanted = (most - answered.lines).min(BLOCK as u64) as usize;
        while count < wanted
            && let Some((first, deck, length)) = rest.first_chunk().and_then(parse)
            && let Some(slot) = index.slot(first, deck)
        {
            table.prefetch(slot);
            slots[count] = slot;
            (count, rest) = (count + 1, &rest[length..]);
        }
        // A damaged entry sends the whole block to the general reader.
        for (location, &slot) in locations.iter_mut().zip(&slots[..count]) {
            let Some(found) = table.locate(slot) else { return answered };
            *location = found;
        }
        for ((reading, &location), &slot) in
            readings.iter_mut().zip(&locations).zip(&slots[..count])
        {
            let Some(found) = table.read(slot, location) else { return answered };
            *reading = found;
        }
        // With no exit in it, this loop is vectorised.
        for (percents, reading) in percents.iter_mut().zip(&readings[..count]) {
            *percents = reading.percents();
        }
        let mut written = 0;
        for &percents in &percents[..count] {
            let Some(answer) = Answer::new(percents) else { return answered };
            written += write(answer, &mut text[written..written + ANSWER_ROOM]);
        }
        answers.extend_from_slice(&text[..written]);
        answered =
            CleanLines { bytes: bytes.len() - rest.len(), lines: answered.lines + count as u64 };
        if count < BLOCK {
            return answered;
        }
    }
}

/// Whether the case's line is short enough for this path.
pub fn takes(case: &Case) -> bool {
    let [faces, numbers @ ..] = case.deck.0;
    faces <= 99 && numbers.iter().all(|&count| count <= 9)
}

/// The case on a line with single spaces, if this path [`takes`] it, and the line's length.
///
/// ```text
/// F 12 4 4 4 4 4 4 3
///     └─ low ─┘
///           └─ high ┘
/// ```
#[inline(always)]
fn parse(line: &[u8; WINDOW]) -> Option<(Card, Packed, usize)> {
    const ZEROS: u64 = u64::from_le_bytes(*b" 0 0 0 0");
    let first = Card::from_byte(line[0])?;
    let wide = usize::from(line[3] != b' ');
    let (tens, units) = (line[2].wrapping_sub(b'0'), line[2 + wide].wrapping_sub(b'0'));
    let faces = u64::from(tens) * 10 * wide as u64 + u64::from(units);

    // Two words of four counts each; the 4s are in both. A clean pair of bytes becomes 0 and a digit.
    let word = |at: usize| line[at + wide..].first_chunk().map(|&bytes| u64::from_le_bytes(bytes));
    let (low, high) = (word(3)? ^ ZEROS, word(9)? ^ ZEROS);
    let stray =
        |word: u64| (word | word.wrapping_add(0x0600_0600_0600_0600)) & 0xF0FF_F0FF_F0FF_F0FF;
    if line[1] != b' ' || tens > 9 || units > 9 || stray(low) | stray(high) != 0 {
        return None;
    }
    let length = match line[17 + wide..] {
        [b'\n', ..] => 18 + wide,
        [b'\r', b'\n', ..] => 19 + wide,
        _ => return None,
    };
    Some((first, Packed::from_quarters([low << 8 | faces, high >> 8]), length))
}

/// Writes an answer's line into [`ANSWER_ROOM`] bytes, and returns its length.
#[inline(always)]
pub fn write(answer: Answer, room: &mut [u8]) -> usize {
    /// Each percentage and a space, with the length in the last byte.
    static TEXTS: [[u8; 8]; 128] = {
        let mut texts = [[0; 8]; 128];
        let mut percent = 0;
        while percent <= 100 {
            let (tens, units) = (b'0' + percent / 10, b'0' + percent % 10);
            texts[percent as usize] = match percent {
                0..10 => [units, b'%', b' ', 0, 0, 0, 0, 3],
                10..100 => [tens, units, b'%', b' ', 0, 0, 0, 4],
                _ => *b"100% \0\0\x05",
            };
            percent += 1;
        }
        texts
    };
    let mut length = 0;
    for percent in [answer.hit, answer.stand] {
        let text = &TEXTS[usize::from(percent.get()) % TEXTS.len()];
        room[length..length + 8].copy_from_slice(text);
        length += usize::from(text[7] % 8);
    }
    room[length - 1] = b'\n';
    length
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seven::table::Table;
    use crate::table::{Game, Stored};

    #[test]
    fn it_takes_the_judges_lines_and_stops_at_any_other() {
        let clean = "7 12 4 4 4 4 4 4 3\nF 0 0 0 0 0 0 0 0\r\n".repeat(200);
        let input = clean.clone() + "7  12 4 4 4 4 4 4 3\n" + &clean;
        let table = Stored::embedded(Game::Seven).and_then(Table::new).unwrap();
        let mut answers = Vec::new();
        let answered = answer_lines(table.view(), input.as_bytes(), u64::MAX, &mut answers);
        assert_eq!((answered.bytes, answered.lines), (clean.len(), 400));
        assert_eq!(answers, b"31% 83%\n100% 100%\n".repeat(200));
    }
}
