//! The clean-line path: answers lines written exactly as the judge writes them, a block at a time.

use crate::base::cpu::{self, BATCH, Lanes, each_lane, gather};
use crate::judge::CleanLines;
use crate::seven::state::Case;
use crate::seven::table::View;

/// The longest clean line: `F 12 4 4 4 4 4 4 4` and CRLF.
const WINDOW: usize = 20;
/// The longest answer, `100% 100%` and LF, with room for the last store to overshoot.
pub const ANSWER_ROOM: usize = 16;
const ROOM: usize = BATCH * ANSWER_ROOM;

/// Answers at most `most` lines from the start of `bytes`.
pub fn answer_lines(table: View, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
    cpu::for_bulk(
        bytes,
        #[inline(always)]
        || answer_batches(table, bytes, most, answers),
    )
}

#[inline(always)]
fn answer_batches(table: View, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines {
    let (mut answered, mut text) = (CleanLines::default(), [0; ROOM + ANSWER_ROOM]);
    let mut next = lines(bytes, most, |_| ());
    loop {
        let (rest, (starts, count, end)) = (&bytes[answered.bytes..], next);
        if count == 0 {
            return answered;
        }
        let (slots, is_sound) = parse(&table, rest, &starts);
        // Each step of finding the next lines waits for the last, which leaves time for memory.
        next = lines(&rest[end..], most - answered.lines - count as u64, |lane| {
            table.prefetch(&slots, lane)
        });
        let percents = table.probe_batch(&slots);
        let are_right = |is_sound: &[u32], percents: &[u8]| {
            is_sound.iter().fold(1, |all, it| all & it) == 1
                && percents.iter().fold(0, |most, &it| it.max(most)) <= 100
        };
        let done = match are_right(&is_sound, percents.as_flattened()) {
            true => count,
            false => (0..count).take_while(|&at| are_right(&[is_sound[at]], &percents[at])).count(),
        };
        let written = percents[..done]
            .iter()
            .fold(0, |at, &percents| at + write(percents, &mut text[at % ROOM..][..ANSWER_ROOM]));
        answers.extend_from_slice(&text[..written]);
        answered.bytes += if done < count { starts[done] as usize } else { end };
        answered.lines += done as u64;
        if done < BATCH {
            return answered;
        }
    }
}

/// Whether the case's line is short enough for this path.
pub fn takes(case: &Case) -> bool {
    let [faces, numbers @ ..] = case.deck.0;
    faces <= 99 && numbers.iter().all(|&count| count <= 9)
}

/// The starts of the first lines that end where clean ones would, their number, and their end.
#[inline(always)]
fn lines(bytes: &[u8], most: u64, meanwhile: impl Fn(usize)) -> (Lanes, usize, usize) {
    let (mut starts, mut count, mut end) = ([0; BATCH], 0, 0);
    while (count as u64) < most.min(BATCH as u64)
        && let Some(line) = bytes[end..].first_chunk::<WINDOW>()
    {
        // A digit has this bit, and a space has not. Any other byte fails in `parse`.
        let wide = usize::from(line[3] >> 4 & 1);
        let length = match line[17 + wide..] {
            [b'\n', ..] => 18 + wide,
            [b'\r', b'\n', ..] => 19 + wide,
            _ => break,
        };
        meanwhile(count);
        (starts[count], count, end) = (end as u32, count + 1, end + length);
    }
    (starts, count, end)
}

/// The entries, rows and columns of some lines, and 1 for each that has single spaces and is in the table.
///
/// ```text
/// F 12 4 4 4 4 4 4 3
/// └──┘└──┘└──┘└──┘
///               └──┘  five words of four bytes
/// ```
#[inline(always)]
fn parse(table: &View, bytes: &[u8], starts: &Lanes) -> ([Lanes; 3], Lanes) {
    let heads = gather(bytes, starts);
    let tails = each_lane(|at| starts[at] + 3 + u32::from(heads[at] >> 24 != u32::from(b' ')));
    let (a, b) = (gather(bytes, &tails), gather(&bytes[4..], &tails));
    let (c, d) = (gather(&bytes[8..], &tails), gather(&bytes[10..], &tails));
    let (index, [mut entries, mut rows, mut columns, mut is_sound]) =
        (*table.index, [[0; BATCH]; 4]);
    for at in 0..BATCH {
        // Each clean pair of bytes becomes 0 and a digit. The head starts with a card and not a space.
        let zeros = u32::from_le_bytes(*b" 0 0");
        let (a, b, c, d, head) =
            (a[at] ^ zeros, b[at] ^ zeros, c[at] ^ zeros, d[at] ^ zeros, heads[at]);
        let (first, tens, last) = (head & 255 ^ 0x30, head >> 16 & 255 ^ 0x30, head >> 24 ^ 0x30);
        let (faces, units) = if last == 0x10 { (tens, 0) } else { (10 * tens + last, last) };
        let stray = |word: u32| (word | word.wrapping_add(0x0600_0600)) & 0xF0FF_F0FF;
        let strays = stray(a)
            | stray(b)
            | stray(c)
            | stray(d)
            | stray(head >> 8 & 255 ^ 0x20 | tens << 8 | units << 24);
        let kind = if head & 0xDF == u32::from(b'F') {
            0
        } else if first == 0 {
            u32::MAX
        } else {
            first
        };
        let (slot, fits) = index.slot(
            kind,
            [faces, a >> 8 & 15, a >> 24, b >> 8 & 15, b >> 24, c >> 8 & 15, c >> 24, d >> 24],
        );
        (entries[at], rows[at], columns[at], is_sound[at]) =
            (slot.entry, slot.row, slot.column, u32::from(fits & (strays == 0)));
    }
    ([entries, rows, columns], is_sound)
}

/// Writes an answer's line into [`ANSWER_ROOM`] bytes, and returns its length.
#[inline(always)]
pub fn write(percents: [u8; 2], room: &mut [u8]) -> usize {
    /// Each percentage and the byte after it, with the length in the last byte.
    const fn texts(end: u8) -> [[u8; 8]; 256] {
        let (mut texts, mut percent) = ([[0; 8]; 256], 0);
        while percent <= 100 {
            let (tens, units) = (b'0' + percent / 10, b'0' + percent % 10);
            texts[percent as usize] = match percent {
                0..10 => [units, b'%', end, 0, 0, 0, 0, 3],
                10..100 => [tens, units, b'%', end, 0, 0, 0, 4],
                _ => [b'1', b'0', b'0', b'%', end, 0, 0, 5],
            };
            percent += 1;
        }
        texts
    }
    static TEXTS: [[[u8; 8]; 256]; 2] = [texts(b' '), texts(b'\n')];
    let mut length = 0;
    for (texts, percent) in TEXTS.iter().zip(percents) {
        let text = &texts[usize::from(percent)];
        room[length % 8..][..8].copy_from_slice(text);
        length += usize::from(text[7]);
    }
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
