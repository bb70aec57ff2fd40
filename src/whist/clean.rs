//! Reads and writes clean lines, such as `S / AH KH / 2H 2S`, in capitals and single spaces.

use super::cards::{Hand, Position, RANK_LETTERS, SUIT_LETTERS, Suit};
use crate::tricks::hand::SUIT_BITS;
use crate::tricks::limits::{MOST_RANKS, SUITS};

/// The number of a bit that no card has.
const NO_CARD: u8 = 63;

/// For any two bytes, the number of the bit of the card that they spell.
static BITS_BY_TEXT: [u8; 1 << 16] = {
    let (mut bits, mut card) = ([NO_CARD; 1 << 16], 0);
    while card < SUITS * MOST_RANKS {
        let (suit, rank) = (card / MOST_RANKS, card % MOST_RANKS);
        let text = u16::from_le_bytes([RANK_LETTERS[rank], SUIT_LETTERS[suit]]);
        bits[text as usize] = (SUIT_BITS * suit + rank) as u8;
        card += 1;
    }
    bits
};

/// The position on a line, and what follows the line.
#[inline(always)]
pub fn parse(text: &[u8]) -> Option<(Position, &[u8])> {
    let (&[trump, b' ', b'/'], text) = text.split_first_chunk()? else { return None };
    // A search among the letters would be mispredicted.
    let trump = usize::from(BITS_BY_TEXT[usize::from(u16::from_le_bytes([b'2', trump]))]);
    let trump = (trump != NO_CARD.into()).then_some(trump / SUIT_BITS)?;
    let (hand, text) = cards(text)?;
    let (against, text) = cards(text.strip_prefix(b" /")?)?;
    let after = text.strip_prefix(b"\n").or_else(|| text.strip_prefix(b"\r\n"))?;
    let is_sound = hand.len() == against.len() && hand.0 & against.0 == 0 && !hand.is_empty();
    is_sound
        .then_some((Position { trump: Some(Suit::ALL[trump]), hand, against, led: None }, after))
}

/// The cards at the start of `text`, each after a space, and what follows. `None` if one repeats.
#[inline(always)]
fn cards(mut text: &[u8]) -> Option<(Hand, &[u8])> {
    // The hand of a whole ending is read with no branch for each card.
    if let Some((_, rest @ ([b' ', b'/', ..] | [b'\r' | b'\n', ..]))) =
        text.split_first_chunk::<{ 3 * MOST_RANKS }>()
    {
        let (mut bits, mut strays) = (0u64, 0);
        for card in 0..MOST_RANKS {
            let word = u32::from_le_bytes(*text[3 * card..].first_chunk()?);
            bits |= 1 << (BITS_BY_TEXT[usize::from((word >> 8) as u16)] % 64);
            strays |= word ^ u32::from(b' ');
        }
        if strays as u8 == 0 && bits >> NO_CARD == 0 && bits.count_ones() as usize == MOST_RANKS {
            return Some((Hand::of_bits(bits), rest));
        }
    }
    let (mut bits, mut count) = (0, 0);
    while let Some((&[b' ', rank, suit], rest)) = text.split_first_chunk() {
        let bit = BITS_BY_TEXT[usize::from(u16::from_le_bytes([rank, suit]))];
        if bit == NO_CARD {
            break;
        }
        (bits, count, text) = (bits | 1 << bit, count + 1, rest);
    }
    Some((Hand::of_bits(bits), text)).filter(|(hand, _)| hand.len() == count)
}

/// Adds a position's line to `text`. It is clean if the position has trumps and no card led.
pub fn write_line(position: &Position, text: &mut Vec<u8>) {
    match position.trump {
        Some(suit) => text.push(SUIT_LETTERS[suit as usize]),
        None => text.extend(b"NT"),
    }
    for hand in [position.hand, position.against] {
        text.extend(b" /");
        for card in hand.listed() {
            text.extend([
                b' ',
                RANK_LETTERS[card.rank() as usize],
                SUIT_LETTERS[card.suit as usize],
            ]);
        }
    }
    text.push(b'\n');
}
