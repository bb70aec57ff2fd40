//! Cuts text into the least parts that mean something in a notation of cards.

use super::cards::{RANK_LETTERS, Rank, SUIT_LETTERS, Suit};
use crate::base::text::is_separator;
use crate::tricks::notation::VOIDS;

/// A colon, and the marks that ask for a symbol in colour or as text.
const AFTER_A_SUIT: [char; 3] = [':', '\u{fe0f}', '\u{fe0e}'];

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Rank(Rank),
    Suit(Suit),
    Void,
    Dot,
    /// Between words.
    Gap,
    Other,
    End,
}

/// The signs that are one byte.
static BY_BYTE: [Sign; 256] = {
    let (mut signs, mut at) = ([Sign::Other; 256], 0);
    while at < RANK_LETTERS.len() {
        let (rank, suit) = (RANK_LETTERS[at], SUIT_LETTERS[at % 4]);
        signs[rank as usize] = Sign::Rank(Rank::ALL[at]);
        signs[suit as usize] = Sign::Suit(Suit::ALL[at % 4]);
        signs[rank.to_ascii_lowercase() as usize] = signs[rank as usize];
        signs[suit.to_ascii_lowercase() as usize] = signs[suit as usize];
        at += 1;
    }
    (signs[b' ' as usize], signs[b'\t' as usize]) = (Sign::Gap, Sign::Gap);
    (signs[b',' as usize], signs[b'.' as usize]) = (Sign::Gap, Sign::Dot);
    signs
};

pub struct Signs<'a> {
    text: &'a str,
    /// Where the next sign starts.
    pub at: usize,
    /// Whether the last suit was given by its letter, and not by its symbol or its name.
    pub was_letter: bool,
}

impl<'a> Signs<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, was_letter: true }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Sign {
        let bytes = self.text.as_bytes();
        let Some(&byte) = bytes.get(self.at) else { return Sign::End };
        let (sign, length) = match BY_BYTE[usize::from(byte)] {
            Sign::Suit(suit) => (Sign::Suit(suit), 1),
            Sign::Other => match bytes[self.at..] {
                // U+2660 to U+2667 are the suits in order, twice, in black and white.
                [0xE2, 0x99, last @ 0xA0..=0xA7, ..] => {
                    (Sign::Suit(Suit::ALL[usize::from(last % 4)]), 3)
                }
                [b'1', b'0', ..] => (Sign::Rank(Rank::Ten), 2),
                _ => rare_sign(&self.text[self.at..]),
            },
            sign => {
                self.at += 1;
                return sign;
            }
        };
        self.at += length;
        if let Sign::Suit(suit) = sign {
            self.was_letter = length == 1;
            if bytes.get(self.at).is_some_and(|&next| BY_BYTE[usize::from(next)] == Sign::Other) {
                let (name, marks) = rest_of_suit(&self.text[self.at..], suit, self.was_letter);
                self.at += name + marks;
                self.was_letter &= name == 0;
            }
        }
        sign
    }

    /// The next sign that is no gap.
    #[inline(always)]
    pub fn past_gaps(&mut self) -> Sign {
        loop {
            match self.next() {
                Sign::Gap => {}
                sign => return sign,
            }
        }
    }
}

/// The sign that `text` starts with, and its bytes.
fn rare_sign(text: &str) -> (Sign, usize) {
    let character = text.chars().next().unwrap_or_default();
    let sign = match character {
        _ if VOIDS.contains(&character) => Sign::Void,
        _ if is_separator(character) => Sign::Gap,
        _ => Sign::Other,
    };
    (sign, character.len_utf8())
}

/// The bytes at the start of `text` that complete a suit's name, and those of any marks after it.
fn rest_of_suit(text: &str, suit: Suit, may_be_name: bool) -> (usize, usize) {
    let plural = &suit.name()[1..];
    let is_there =
        |name: &&str| text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let name = [plural, &plural[..plural.len() - 1]].into_iter().find(is_there);
    let name = name.filter(|_| may_be_name).map_or(0, str::len);
    (name, text.len() - name - text[name..].trim_start_matches(AFTER_A_SUIT).len())
}
