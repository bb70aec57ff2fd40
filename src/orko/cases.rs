//! Makes up judge input.

use std::io::{self, BufWriter, Write};

use super::cards::{Card, Hand, Ranks};
use crate::random::Random;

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
    let mut random = Random::new(seed);
    let mut deck: Vec<Card> = ranks.rest(Hand::default()).cards().collect();
    let deals = (0..count).map(|_| {
        for dealt in 0..ranks.hand_size() {
            let pick = dealt + random.below((deck.len() - dealt) as u64) as usize;
            deck.swap(dealt, pick);
        }
        deck[..ranks.hand_size()].to_vec()
    });
    write(deals, output)
}

/// Writes every deal, in dictionary order.
pub fn write_all(ranks: Ranks, output: impl Write) -> io::Result<()> {
    let deck: Vec<Card> = ranks.rest(Hand::default()).cards().collect();
    // With the first card in the highest bit, dictionary order is falling order.
    let halves = (0..1u64 << deck.len())
        .rev()
        .filter(|bits| bits.count_ones() as usize == ranks.hand_size());
    let deals = halves.map(|bits| {
        let held = (0..deck.len()).filter(|at| bits >> (deck.len() - 1 - at) & 1 == 1);
        held.map(|at| deck[at]).collect()
    });
    write(deals, output)
}

fn write(deals: impl Iterator<Item = Vec<Card>>, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    for deal in deals {
        for (at, card) in deal.iter().enumerate() {
            write!(output, "{card}{}", if at + 1 < deal.len() { ' ' } else { '\n' })?;
        }
    }
    writeln!(output, "* * * * * * * * * *")?;
    output.flush()
}
