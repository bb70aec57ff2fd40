//! The clean-line path: answers deals written exactly as the judge writes them.

use crate::base::cpu;
use crate::judge::CleanLines;
use crate::orko::cards::LETTERS;
use crate::tricks::limits::{JUDGE_RANKS, SUITS};
use crate::tricks::many::write_answer;
use crate::tricks::table::openings::Openings;

const CARDS: usize = 2 * JUDGE_RANKS;
/// Ten cards with single spaces, and CRLF.
const WINDOW: usize = 3 * CARDS + 1;

/// For any two bytes, the card that they spell or none, as a byte of values for each colour.
static CARDS_BY_TEXT: [u32; 1 << 16] = {
    let mut cards = [0; 1 << 16];
    let mut card = 0;
    while card < SUITS * JUDGE_RANKS {
        let (letter, value) = (LETTERS[card / JUDGE_RANKS], card % JUDGE_RANKS);
        let (bit, digit) = (1 << (8 * (card / JUDGE_RANKS) + value), b'1' + value as u8);
        cards[u16::from_le_bytes([letter, digit]) as usize] = bit;
        cards[u16::from_le_bytes([letter.to_ascii_lowercase(), digit]) as usize] = bit;
        card += 1;
    }
    cards
};

/// Answers at most `most` of the clean lines at the start of `bytes`.
pub fn answer_lines(
    openings: Openings,
    bytes: &[u8],
    most: u64,
    answers: &mut Vec<u8>,
) -> CleanLines {
    cpu::for_bulk(
        bytes,
        #[inline(always)]
        || {
            let (mut rest, mut lines) = (bytes, 0);
            while lines < most
                && let Some((hand, length)) = rest.first_chunk().and_then(parse)
                && let Some(tricks) = openings.tricks(hand.to_le_bytes())
            {
                write_answer(tricks, answers);
                (rest, lines) = (&rest[length..], lines + 1);
            }
            CleanLines { bytes: bytes.len() - rest.len(), lines }
        },
    )
}

/// The hand on a line, and the line's length.
#[inline(always)]
fn parse(line: &[u8; WINDOW]) -> Option<(u32, usize)> {
    let cards =
        line.as_chunks().0.iter().map(|&[letter, digit, _]| u16::from_le_bytes([letter, digit]));
    let hand = cards.fold(0, |hand, text| hand | CARDS_BY_TEXT[usize::from(text)]);
    // Each of these words has three of the nine spaces.
    let spaces = |at: usize| {
        line[at..].first_chunk().map(|&word| u64::from_le_bytes(word) ^ 0x20_0000_2000_0020)
    };
    let stray = (spaces(2)? | spaces(11)? | spaces(20)?) & 0xFF_0000_FF00_00FF;
    let length = match line[WINDOW - 2..] {
        [b'\n', _] => WINDOW - 1,
        [b'\r', b'\n'] => WINDOW,
        _ => return None,
    };
    // An unknown or repeated card adds nothing to the hand.
    (stray == 0 && hand.count_ones() as usize == CARDS).then_some((hand, length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Game, Stored};
    use crate::tricks::table::Table;

    #[test]
    fn it_takes_the_judges_lines_and_stops_at_any_other() {
        let clean = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\nR1 R2 R3 R4 R5 Y1 Y2 Y3 Y4 Y5\r\n".repeat(200);
        let input = clean.clone() + " " + &clean;
        let table = Stored::embedded(Game::Orko)
            .and_then(|stored| Table::new(stored, false, |_, _| None))
            .unwrap();
        let mut answers = Vec::new();
        let answered = answer_lines(table.openings(), input.as_bytes(), u64::MAX, &mut answers);
        assert_eq!((answered.bytes, answered.lines), (clean.len(), 400));
        assert_eq!(answers, b"3\n10\n".repeat(200));
    }
}
