//! What the C functions answer, from plain numbers and text.

use std::sync::LazyLock;

use crate::base::text::{joined, one_of, words};
use crate::base::{Result, StateError, refuse};
use crate::{orko, seven, whist};

/// So many positions are made and answered at a time, so that they stay in the processor's cache.
const AT_ONCE: usize = 1024;

static SEVEN: LazyLock<seven::Solver> = LazyLock::new(seven::Solver::embedded);
static ORKO: LazyLock<orko::Solver> = LazyLock::new(orko::Solver::embedded);
pub static WHIST: LazyLock<whist::Solver> = LazyLock::new(whist::Solver::embedded);

pub fn seven(first: i32, counts: [u32; 8]) -> Option<seven::Answer> {
    let first = *seven::Card::ALL.get(usize::try_from(first).ok()?)?;
    Some(SEVEN.answer(&seven::Case { first, deck: seven::Deck::new(counts).ok()? }))
}

pub fn orko(hand: u64, against: u64) -> Result<u8> {
    let (hand, against) = (orko::Hand::from_bits(hand)?, orko::Hand::from_bits(against)?);
    Ok(ORKO.answer(&orko::Position::new(hand, against, None)?))
}

#[inline(always)]
pub fn ending(trump: i32, hand: u64, against: u64, led: u64) -> Result<whist::Position> {
    if !(0..=4).contains(&trump) {
        return refuse(format!("trumps are 0 to 3, or 4 for none, not {trump}"));
    }
    if led.count_ones() > 1 {
        return refuse("only one card can be led");
    }
    let (trump, cards) = (whist::Suit::ALL.get(trump as usize).copied(), whist::Hand::from_bits);
    whist::Position::new(trump, cards(hand)?, cards(against)?, cards(led)?.cards().next())
}

/// The hands come as bytes, since a buffer of Python's need not be aligned.
pub fn many(trumps: &[u8], hands: [&[[u8; 8]]; 2], tricks: &mut [u8]) -> Result {
    let mut endings = Vec::with_capacity(AT_ONCE.min(tricks.len()));
    for (start, tricks) in (0..).step_by(AT_ONCE).zip(tricks.chunks_mut(AT_ONCE)) {
        endings.clear();
        for at in start..start + tricks.len() {
            let [hand, against] = hands.map(|all| u64::from_ne_bytes(all[at]));
            let placed = |error: StateError| error.at(format_args!("position {at}"));
            endings.push(ending(trumps[at].into(), hand, against, 0).map_err(placed)?);
        }
        tricks.copy_from_slice(&WHIST.answer_many(&endings));
    }
    Ok(())
}

pub fn text(game: &str, text: &str) -> Result<String> {
    Ok(match one_of(game, &["seven", "orko", "whist", "whist-moves"])? {
        "seven" => SEVEN.answer(&text.parse()?).to_string(),
        "orko" => ORKO.answer(&deal(text)?).to_string(),
        "whist" => WHIST.answer(&text.parse()?).to_string(),
        _ => {
            let moves = WHIST.moves(&text.parse()?);
            joined(moves.map(|option| format!("{} {}", option.card, option.tricks)), " ")
        }
    })
}

/// A hand alone is half of the judge's deck, or of a larger one if it has more cards.
fn deal(text: &str) -> Result<orko::Position> {
    let text = text.trim_end_matches(|c: char| c == '*' || c.is_whitespace());
    match text.parse::<orko::Hand>().map(|hand| hand.len() as u8 / 2) {
        Ok(ranks @ 6..=13) => orko::Ranks::new(ranks)?.read_position(text),
        _ if words(text).next().is_none() => Err(StateError::ends_early("", "a hand")),
        _ => text.parse(),
    }
}
