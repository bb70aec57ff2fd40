//! Solves every part of a deck exactly, by counting the orderings that the player wins.
//!
//! An ordering starts with some card and goes on as an ordering of the other cards, so
//! each count is a sum over the decks with one card fewer. Decks are taken by size.

use crate::base::cpu::array_of;
use crate::base::{Meter, Work};
use crate::seven::cards::{HALVES, KINDS, LIMIT};
use crate::seven::table::index::Index;

const DECKS_PER_JOB: usize = 512;

/// Counts of the distinct orderings of one deck, by a total in half points.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    /// Those whose first few cards add up to the total. All of them reach 0.
    reaching: [u128; LIMIT + 1],
    /// Those that a player with the total wins by perfect play.
    won: [u128; LIMIT + 1],
}

/// A chance in 512ths of a percent, on the right side of every half percent.
#[derive(Clone, Copy, Default)]
pub struct Chance(u16);

/// The chances of drawing and of standing, for each first card.
pub type Chances = [[Chance; 2]; KINDS];

impl Chance {
    const UNIT: u64 = 512;

    /// `200 * all` must not overflow.
    fn new(won: u128, all: u128) -> Self {
        let shift = (u128::BITS - all.leading_zeros()).saturating_sub(40);
        let near = (won >> shift) as u64 * 100 * Self::UNIT / (all >> shift) as u64;
        // `near` is off by at most one unit, so only the half percent nearest to it is in doubt.
        let whole = near / Self::UNIT;
        let half = whole * Self::UNIT + Self::UNIT / 2;
        let rounds_up = whole < 100 && 200 * won >= u128::from(2 * whole + 1) * all;
        Self(if rounds_up { near.max(half) } else { near.min(half - 1) } as u16)
    }

    pub fn rounded(self) -> u8 {
        ((u64::from(self.0) + Self::UNIT / 2) / Self::UNIT) as u8
    }

    pub fn percent(self) -> f32 {
        f32::from(self.0) / Self::UNIT as f32
    }
}

/// The chances of every deck, by its number. Advances `meter` by one for each.
pub fn solve(index: &Index, work: Work, meter: &Meter) -> Vec<Chances> {
    let mut by_size = vec![Vec::new(); index.deck().size() as usize + 1];
    let within_layer: Vec<u32> = (0..index.decks())
        .map(|deck| {
            let layer = &mut by_size[index.case(deck).deck.size() as usize];
            layer.push(deck as u32);
            layer.len() as u32 - 1
        })
        .collect();
    let widest = by_size.iter().map(Vec::len).max().unwrap_or(0);
    let mut smaller = vec![(Counts::default(), Chances::default()); widest];
    let mut current = smaller.clone();
    let mut chances = vec![Chances::default(); index.decks()];

    for layer in &by_size {
        let jobs = layer.chunks(DECKS_PER_JOB).zip(current.chunks_mut(DECKS_PER_JOB));
        work.for_each(jobs, |(decks, results)| {
            for (&deck, result) in decks.iter().zip(results) {
                let after =
                    |kind| &smaller[within_layer[deck as usize - index.stride(kind)] as usize].0;
                *result = solve_deck(index.case(deck as usize).deck.0, after);
            }
            meter.advance(decks.len() as u64);
        });
        for (&deck, result) in layer.iter().zip(&current) {
            chances[deck as usize] = result.1;
        }
        std::mem::swap(&mut smaller, &mut current);
    }
    chances
}

/// `after(kind)` gives the counts of the deck less one card of that kind.
fn solve_deck<'a>(deck: [u32; KINDS], after: impl Fn(usize) -> &'a Counts) -> (Counts, Chances) {
    let deck_total: usize = (0..KINDS).map(|kind| deck[kind] as usize * HALVES[kind]).sum();
    let is_empty = u128::from(deck_total == 0);
    let mut counts = Counts::default();
    let mut hit = [is_empty; LIMIT + 1];
    // The orderings in which a total is the last one that does not bust.
    let mut peaking = [0; LIMIT + 1];

    counts.reaching[0] = is_empty;
    for kind in (0..KINDS).filter(|&kind| deck[kind] > 0) {
        let (rest, halves) = (after(kind), HALVES[kind]);
        counts.reaching[0] += rest.reaching[0];
        for (total, hit) in hit[..=LIMIT - halves].iter_mut().enumerate() {
            counts.reaching[total + halves] += rest.reaching[total];
            *hit += rest.won[total + halves];
        }
        // Take out the card that busts, and what remains is an ordering that reaches the total.
        let busted = LIMIT - halves + 1;
        for (peaking, reaching) in peaking[busted..].iter_mut().zip(&rest.reaching[busted..]) {
            *peaking += reaching;
        }
    }
    let all = counts.reaching[0];
    if deck_total <= LIMIT {
        peaking[deck_total] += all;
    }

    // The dealer gets ahead exactly when the ordering peaks above the player's total.
    let mut stand = peaking;
    for total in 1..=LIMIT {
        stand[total] += stand[total - 1];
        counts.won[total] = hit[total].max(stand[total]);
    }
    (
        counts,
        array_of(|kind| {
            [Chance::new(hit[HALVES[kind]], all), Chance::new(stand[HALVES[kind]], all)]
        }),
    )
}
