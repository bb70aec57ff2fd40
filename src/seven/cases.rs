//! Makes up judge input.

use std::io::{self, BufWriter, Write};

use super::cards::{Card, KINDS};
use super::index::Index;
use super::live;
use super::state::{Case, Deck};
use crate::random::Random;

/// Writes `count` random cases as judge input, the same for a seed on every machine.
///
/// They mix nearly full, nearly empty, lopsided and middling parts of the 40-card deck.
/// Like the judge's own, none has a chance of exactly a half percent.
///
/// # Errors
///
/// `output` fails.
pub fn write_random_cases(count: u64, seed: u64, output: impl Write) -> io::Result<()> {
    let mut random = Random::new(seed);
    let cases = std::iter::repeat_with(|| random_case(&mut random));
    write(count, cases.filter(|case| !live::is_near_half(case)), output)
}

pub fn write_all(index: &Index, output: impl Write) -> io::Result<()> {
    write(index.entries() as u64, (0..index.entries()).map(|entry| index.case(entry)), output)
}

fn write(count: u64, cases: impl Iterator<Item = Case>, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    writeln!(output, "{count}")?;
    (0..count).zip(cases).try_for_each(|(_, case)| writeln!(output, "{case}"))?;
    output.flush()
}

fn random_case(random: &mut Random) -> Case {
    let first = Card::ALL[random.below(KINDS as u64) as usize];
    let mut stock = Deck::FULL.counts();
    stock[first.kind()] -= 1;
    let style = random.below(4);
    let counts = stock.map(|most| {
        let mut below = |bound: u32| random.below(bound.into()) as u32;
        match style {
            0 => most - u32::from(below(4) == 0),
            1 => below(5).saturating_sub(2),
            2 => most * below(2),
            _ => below(most + 1),
        }
    });
    Case { first, deck: Deck(counts) }
}
