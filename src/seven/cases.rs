//! Makes up judge input.

use std::io::{self, BufWriter, Write};

use crate::base::{Random, Result, StateError};
use crate::seven::cards::Card;
use crate::seven::live;
use crate::seven::state::{Case, Deck};
use crate::seven::table::index::Index;

/// A deck with more cases than this is refused: listing them would take gigabytes.
const MOST_LISTED: usize = 100_000_000;

/// Writes `count` random cases as judge input, the same for a seed on every machine.
///
/// They mix nearly full, nearly empty, lopsided and middling parts of the 40-card deck.
/// Like the judge's own, none has a chance of exactly a half percent.
///
/// # Errors
///
/// `output` fails.
pub fn write_random_cases(count: u64, seed: u64, output: impl Write) -> io::Result<()> {
    write(count, endless(Deck::FULL, seed), output)
}

/// The cases of [`write_random_cases`] without end, drawn from any deck.
///
/// # Errors
///
/// The deck is empty, and so has no first card.
pub fn random_cases(deck: Deck, seed: u64) -> Result<impl Iterator<Item = Case>> {
    deck.require_first_card().map(|()| endless(deck, seed))
}

fn endless(deck: Deck, seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    let cases = std::iter::repeat_with(move || random_case(&deck, &mut random));
    cases.filter(|case| !live::is_near_half(case))
}

/// Every case that drawing from `deck` can lead to, by first card and then by the counts left.
///
/// # Errors
///
/// The deck is empty, or has over 100,000,000 cases.
pub fn all_cases(deck: Deck) -> Result<impl Iterator<Item = Case> + Clone + Send> {
    deck.require_first_card()?;
    let index =
        Index::new(deck).filter(|index| index.entries() <= MOST_LISTED).ok_or_else(|| {
            StateError::impossible(format!("the deck {deck} has over {MOST_LISTED} cases to list"))
        })?;
    Ok(entries(index)
        .filter(move |case| case.deck.0[case.first.kind()] < deck.0[case.first.kind()]))
}

/// Every case of a table.
pub fn entries(index: Index) -> impl Iterator<Item = Case> + Clone + Send {
    (0..index.entries()).map(move |entry| index.case(entry))
}

/// Writes the first `count` cases as judge input.
pub fn write(count: u64, cases: impl Iterator<Item = Case>, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    writeln!(output, "{count}")?;
    (0..count).zip(cases).try_for_each(|(_, case)| writeln!(output, "{case}"))?;
    output.flush()
}

/// `deck` must have a card.
pub fn random_case(deck: &Deck, random: &mut Random) -> Case {
    let mut stock = deck.0;
    let kinds: Vec<Card> = Card::ALL.into_iter().filter(|card| stock[card.kind()] > 0).collect();
    let first = random.pick(&kinds);
    stock[first.kind()] -= 1;
    let style = random.below(4);
    let counts = stock.map(|most| {
        let mut below = |bound: u32| random.below(bound.into()) as u32;
        match style {
            0 => most.saturating_sub((below(4) == 0).into()),
            1 => below(5).saturating_sub(2).min(most),
            2 => most * below(2),
            _ => below(most + 1),
        }
    });
    Case { first, deck: Deck(counts) }
}
