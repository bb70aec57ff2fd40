//! The clean-line path: answers deals written exactly as the judge writes them.

use super::cards::LETTERS;
use super::index::multiset_rank;
use super::layout::{Layout, Pattern, sorted};
use super::shape::{COLOURS, JUDGE_RANKS};
use super::table::Table;
use crate::cpu;
use crate::judge::CleanLines;

const CARDS: usize = 2 * JUDGE_RANKS;
/// Ten cards with single spaces, and CRLF.
const WINDOW: usize = 3 * CARDS + 1;
/// The ways to hold four colours of five cards, if the order of colours does not matter.
const HOLDINGS: usize = 52_360;

/// For any two bytes, the card that they spell or none, as a byte of values for each colour.
static CARDS_BY_TEXT: [u32; 1 << 16] = {
    let mut cards = [0; 1 << 16];
    let mut card = 0;
    while card < COLOURS * JUDGE_RANKS {
        let (letter, value) = (LETTERS[card / JUDGE_RANKS], card % JUDGE_RANKS);
        let (bit, digit) = (1 << (8 * (card / JUDGE_RANKS) + value), b'1' + value as u8);
        cards[u16::from_le_bytes([letter, digit]) as usize] = bit;
        cards[u16::from_le_bytes([letter.to_ascii_lowercase(), digit]) as usize] = bit;
        card += 1;
    }
    cards
};

/// Ranking a deal takes longer than reading it, and a long run repeats the same 8,926 openings,
/// so each is probed only the first time.
#[derive(Default)]
pub struct Openings {
    probed: Vec<Option<u8>>,
}

impl Openings {
    /// Answers the clean lines at the start of `bytes`.
    pub fn answer_lines(
        &mut self,
        table: &Table,
        bytes: &[u8],
        answers: &mut Vec<u8>,
    ) -> CleanLines {
        if cpu::is_bulk(bytes) {
            self.probed.resize(HOLDINGS, None);
        }
        cpu::for_bulk(
            bytes,
            #[inline(always)]
            || answer_each(table, &mut self.probed, bytes, answers),
        )
    }
}

#[inline(always)]
fn answer_each(
    table: &Table,
    probed: &mut [Option<u8>],
    bytes: &[u8],
    answers: &mut Vec<u8>,
) -> CleanLines {
    let (mut rest, mut lines) = (bytes, 0);
    while let Some((hand, length)) = rest.first_chunk().and_then(parse) {
        let colours = sorted(hand.to_le_bytes().map(|held| usize::from(held % 32)));
        let tricks = match probed.get_mut(multiset_rank(colours)) {
            Some(Some(tricks)) => Some(*tricks),
            memory => probe(table, hand, memory),
        };
        let Some(tricks) = tricks else { break };
        write(tricks, answers);
        (rest, lines) = (&rest[length..], lines + 1);
    }
    CleanLines { bytes: bytes.len() - rest.len(), lines }
}

#[cold]
fn probe(table: &Table, hand: u32, memory: Option<&mut Option<u8>>) -> Option<u8> {
    let layout =
        Layout(hand.to_le_bytes().map(|held| Pattern::new(JUDGE_RANKS as u32, held.into())));
    let tricks = table.probe(layout, CARDS as u8);
    if let Some(memory) = memory {
        *memory = tricks;
    }
    tricks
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

#[inline(always)]
pub fn write(tricks: u8, answers: &mut Vec<u8>) {
    match tricks {
        ..10 => answers.extend_from_slice(&[b'0' + tricks, b'\n']),
        _ => answers.extend_from_slice(&[b'0' + tricks / 10, b'0' + tricks % 10, b'\n']),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::orko::Solver;

    #[test]
    fn it_takes_the_judges_lines_and_stops_at_any_other() {
        let clean = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\nR1 R2 R3 R4 R5 Y1 Y2 Y3 Y4 Y5\r\n".repeat(200);
        let input = clean.clone() + " " + &clean;
        let (table, mut answers) = (Solver::embedded().table.unwrap(), Vec::new());
        let answered = Openings::default().answer_lines(&table, input.as_bytes(), &mut answers);
        assert_eq!((answered.bytes, answered.lines), (clean.len(), 400));
        assert_eq!(answers, b"3\n10\n".repeat(200));
    }
}
