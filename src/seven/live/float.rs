//! The chances in floating point, for many of the player's hands at once.
//!
//! A player who stands wins if the dealer draws some set of cards that stays within the
//! player's total, and then a card that busts it.

use super::draws::{Draw, IDS, lowest_buster};
use super::possible::{Possible, dealer_runs_out};
use crate::base::cpu::array_of;
use crate::seven::cards::{KINDS, LIMIT};
use crate::seven::state::Deck;

/// No chance is off by more than this fraction of itself.
///
/// - Counts are whole numbers below 2^53, so they and their differences are exact.
/// - Nothing else is subtracted. A product then adds the relative errors of its factors, a sum
///   or a maximum keeps the largest, and each operation adds one rounding of its own.
/// - The longest chain is the dealer's 15 cards at 3 roundings each, the sum over all draws, and
///   the player's 14 cards at 11 each.
/// - The least term, (8e9)^-29, is far from underflow.
pub const RELATIVE_ERROR: f64 = 1e-12;

const _: () = {
    let most_roundings = 3 * (LIMIT + 1) + IDS + (KINDS + 3) * LIMIT;
    assert!(most_roundings as f64 * f64::EPSILON < RELATIVE_ERROR);
};

const LANES: usize = 8;

/// One number for each of several hands of the player, laid out for the vector unit.
type Lanes = [f64; LANES];

/// The chances of drawing and of standing with each of `starts`, which are rising totals in half
/// points. The cards drawn after any of them leave the dealer the same deck, so he is solved once.
#[inline(always)]
pub fn chances<const N: usize>(starts: [usize; N], deck: &Deck) -> [[f64; 2]; N] {
    if deck.size() == 0 {
        return [[1.0; 2]; N];
    }
    let (possible, lowest) = (Possible::new(deck), starts[0]);
    let counts = deck.0.map(f64::from);
    // The chance of one particular card once so many are gone. Past the last card it is
    // multiplied by zero, and only has to be finite.
    let size = deck.size() as f64;
    let one_card: [f64; 2 * LIMIT + 2] = array_of(|gone| 1.0 / (size - gone as f64).max(1.0));

    // Nothing beats 7½, so only lower hands need the dealer.
    let mut stands = [[1.0; N]; IDS];
    let mut reach = [[0.0; LANES]; IDS];
    let beatable = if lowest < LIMIT { possible.within(LIMIT - 1 - lowest) } else { &[] };
    for hands in beatable.rchunks(LANES) {
        let lanes: [&Draw; LANES] = array_of(|lane| hands[lane.min(hands.len() - 1)]);
        let highest = (starts[N - 1] + usize::from(lanes[LANES - 1].total)).min(LIMIT - 1);
        let left =
            array_of(|kind| array_of(|lane| counts[kind] - f64::from(lanes[lane].counts[kind])));
        let one_card =
            array_of(|gone| array_of(|lane| one_card[gone + usize::from(lanes[lane].size)]));
        let busts = dealer_busts(&possible, highest, &left, &one_card, &mut reach);
        for (lane, hand) in hands.iter().enumerate() {
            for (&start, stand) in starts.iter().zip(&mut stands[usize::from(hand.id)]) {
                let Some(busts) = busts.get(start + usize::from(hand.total)) else { break };
                if !dealer_runs_out(deck, start, hand) {
                    *stand = busts[lane];
                }
            }
        }
    }
    let hits = drawing(starts, possible.within(LIMIT - lowest), &counts, &one_card, &stands);
    array_of(|start| [hits[start].min(1.0), stands[0][start].min(1.0)])
}

/// The chance by drawing from each start, for a player who can add each of `hands` and has these
/// chances if he stands.
#[inline(always)]
fn drawing<const N: usize>(
    starts: [usize; N],
    hands: &[&Draw],
    counts: &[f64; KINDS],
    one_card: &[f64],
    stands: &[[f64; N]; IDS],
) -> [f64; N] {
    // A hand that busts has 0.
    let (mut best, mut hits) = ([[0.0; N]; IDS], [0.0; N]);
    for hand in hands.iter().rev() {
        hits = [0.0; N];
        for (kind, &next) in hand.next.iter().enumerate() {
            let (copies, after) =
                (counts[kind] - f64::from(hand.counts[kind]), &best[usize::from(next)]);
            hits = array_of(|at| hits[at] + copies * after[at]);
        }
        hits = array_of(|at| hits[at] * one_card[usize::from(hand.size)]);
        let (stand, room) = (&stands[usize::from(hand.id)], LIMIT - usize::from(hand.total));
        best[usize::from(hand.id)] = array_of(|at| match starts[at] <= room {
            true if hits[at] > stand[at] => hits[at],
            true => stand[at],
            false => 0.0,
        });
    }
    hits
}

/// For each total up to `highest`, the chance that the dealer busts from it or from below.
///
/// `reach` is room to work in: the chance of a draw in one order and one particular card more.
#[inline(always)]
fn dealer_busts(
    possible: &Possible,
    highest: usize,
    left: &[Lanes; KINDS],
    one_card: &[Lanes; LIMIT + 1],
    reach: &mut [Lanes; IDS],
) -> [Lanes; LIMIT] {
    let mut at_least = [[0.0; LANES]; KINDS + 1];
    for kind in (0..KINDS).rev() {
        at_least[kind] = array_of(|lane| at_least[kind + 1][lane] + left[kind][lane]);
    }
    let mut busts = [[0.0; LANES]; LIMIT];
    let mut sum = [0.0; LANES];
    reach[0] = one_card[0];
    for total in 1..=highest {
        let busters = at_least[lowest_buster(total)];
        for draw in possible.totalling(total) {
            let parent = reach[usize::from(draw.parent)];
            let copies = &left[usize::from(draw.last) % KINDS];
            let one_card = &one_card[usize::from(draw.size) % (LIMIT + 1)];
            let [repeats, held, orders] = draw.floats;
            let chance: Lanes =
                array_of(|lane| parent[lane] * ((copies[lane] - repeats) * one_card[lane]));
            reach[usize::from(draw.id)] = chance;
            sum = array_of(|lane| sum[lane] + chance[lane] * ((busters[lane] - held) * orders));
        }
        busts[total] = sum;
    }
    busts
}
