//! Makes up judge input.

use std::io::{self, BufWriter, Write};

use crate::base::Random;
use crate::orko::cards::{Card, Hand, LETTERS};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;

/// Writes `count` random deals as judge input, the same for a seed on every machine.
///
/// # Errors
///
/// `output` fails.
pub fn write_random_cases(
    ranks: Ranks,
    count: u64,
    seed: u64,
    output: impl Write,
) -> io::Result<()> {
    write((0..count).zip(shuffles(ranks, seed)).map(|(_, cards)| Ok(cards)), output)
}

/// The deals of [`write_random_cases`], without end.
pub fn random_deals(ranks: Ranks, seed: u64) -> impl Iterator<Item = Position> {
    shuffles(ranks, seed).map(move |cards| Position::fresh(ranks, Hand::of_distinct(&cards)))
}

/// Every deal of a deck, in dictionary order of the leader's cards.
pub fn all_deals(ranks: Ranks) -> impl Iterator<Item = Position> {
    all_hands(ranks).map(move |hand| Position::fresh(ranks, hand))
}

/// The leader's cards in one random deal after another, without end.
pub fn shuffles(ranks: Ranks, seed: u64) -> impl Iterator<Item = Vec<Card>> {
    let mut random = Random::new(seed);
    let mut deck: Vec<Card> = ranks.cards().cards().collect();
    std::iter::repeat_with(move || {
        random.shuffle_first(ranks.hand_size(), &mut deck);
        deck[..ranks.hand_size()].to_vec()
    })
}

/// The leader's hand in every deal, in dictionary order.
pub fn all_hands(ranks: Ranks) -> impl Iterator<Item = Hand> {
    let deck: Vec<Card> = ranks.cards().cards().collect();
    let size = ranks.hand_size();
    let next = move |chosen: &Vec<usize>| {
        // The last card that can move up does, and the later ones follow it closely.
        let moved = (0..size).rfind(|&at| chosen[at] < size + at)?;
        Some(chosen[..moved].iter().copied().chain(chosen[moved] + 1..).take(size).collect())
    };
    std::iter::successors(Some((0..size).collect()), next).map(move |chosen| {
        Hand::of_distinct(&chosen.into_iter().map(|at| deck[at]).collect::<Vec<_>>())
    })
}

/// Adds a deal's line to `text`.
pub fn write_line(cards: &[Card], text: &mut Vec<u8>) {
    for (written, card) in (1..).zip(cards) {
        text.push(LETTERS[card.colour() as usize]);
        text.extend((card.value() >= 10).then_some(b'1'));
        text.extend([b'0' + card.value() % 10, if written < cards.len() { b' ' } else { b'\n' }]);
    }
}

/// Writes judge input, up to the first deal that is an error.
pub fn write<E: From<io::Error>>(
    deals: impl Iterator<Item = Result<Vec<Card>, E>>,
    output: impl Write,
) -> Result<(), E> {
    let (mut output, mut line) = (BufWriter::new(output), Vec::new());
    for deal in deals {
        line.clear();
        write_line(&deal?, &mut line);
        output.write_all(&line)?;
    }
    Ok(writeln!(output, "* * * * * * * * * *").and_then(|()| output.flush())?)
}
