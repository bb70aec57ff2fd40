//! Solves one state with no table, by summing over the sets of cards that can be drawn.
//!
//! Floating point decides whatever lies outside its error, and exact integers the rest.

mod draws;
mod exact;
mod float;
mod possible;
mod wide;

use std::cmp::Ordering;

use self::float::RELATIVE_ERROR;
use super::answer::{Answer, Percent};
use super::cards::{HALVES, KINDS};
use super::state::{Case, Deck};
use crate::base::cpu;
use crate::base::cpu::array_of;

/// Certainty, in millionths of a percent.
const MILLIONTHS: u64 = 100_000_000;

pub fn answer(case: &Case) -> Answer {
    let start = case.first.halves();
    rounded(start, &case.deck, chances(start, &case.deck))
}

/// The answer with each first card, in less than half the time that they take one by one.
pub fn answers_for_each_card(deck: &Deck) -> [Answer; KINDS] {
    let chances = cpu::with_wide_vectors(
        #[inline(always)]
        || float::chances(HALVES, deck),
    );
    array_of(|kind| rounded(HALVES[kind], deck, chances[kind]))
}

fn rounded(start: usize, deck: &Deck, [hit, stand]: [f64; 2]) -> Answer {
    let round = |chance: f64, [of_hit, of_stand]: [u64; 2]| {
        let whole = (100.0 * chance) as u8;
        let rounds_up = side_of_half(chance).unwrap_or_else(|| {
            let weights = [[of_hit, of_stand, 0], [0, 0, 2 * u64::from(whole) + 1]];
            exact::compare(start, deck, weights)
        });
        Percent::new(whole + u8::from(rounds_up.is_ge())).unwrap_or(Percent::CERTAIN)
    };
    Answer { hit: round(hit, [200, 0]), stand: round(stand, [0, 200]) }
}

/// Whether a chance is on a half percent, or so near that a solver in floats could misround it.
pub fn is_near_half(case: &Case) -> bool {
    chances(case.first.halves(), &case.deck)
        .into_iter()
        .any(|chance| side_of_half(chance).is_none())
}

/// Whether a chance, in percent, is within a millionth of a half. The judge sends no such case.
pub fn is_excluded(case: &Case) -> bool {
    const { assert!(2 * MILLIONTHS < 1 << exact::WEIGHT_BITS) };
    let start = case.first.halves();
    let sides = [[MILLIONTHS, 0, 0], [0, MILLIONTHS, 0]];
    chances(start, &case.deck).into_iter().zip(sides).any(|(chance, side)| {
        let half = (100.0 * chance) as u64 * 1_000_000 + 500_000;
        let compare = |edge: u64| {
            sure_order(chance * MILLIONTHS as f64, edge as f64)
                .unwrap_or_else(|| exact::compare(start, &case.deck, [side, [0, 0, edge]]))
        };
        compare(half - 1).is_ge() && compare(half + 1).is_le()
    })
}

/// The chances of drawing and of standing with `start` half points, and exactly how they compare.
pub fn compared_chances(start: usize, deck: &Deck) -> ([f64; 2], Ordering) {
    let [hit, stand] = chances(start, deck);
    let order = sure_order(hit, stand)
        .unwrap_or_else(|| exact::compare(start, deck, [[1, 0, 0], [0, 1, 0]]));
    // Rounding errors must not contradict the exact order.
    let hit = match order {
        Ordering::Less => hit.min(stand),
        Ordering::Equal => stand,
        Ordering::Greater => hit.max(stand),
    };
    ([hit, stand], order)
}

/// The chances of drawing and of standing, with the error of floating point.
pub fn chances(start: usize, deck: &Deck) -> [f64; 2] {
    cpu::with_wide_vectors(
        #[inline(always)]
        || float::chances([start], deck)[0],
    )
}

fn side_of_half(chance: f64) -> Option<Ordering> {
    let percent = 100.0 * chance;
    sure_order(percent, f64::from(percent as u8) + 0.5)
}

/// How two computed numbers compare, unless their errors could have swapped them.
fn sure_order(a: f64, b: f64) -> Option<Ordering> {
    ((a - b).abs() > RELATIVE_ERROR * (a + b)).then(|| a.total_cmp(&b))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::seven::cards::LIMIT;

    fn random_states() -> impl Iterator<Item = (usize, Deck)> {
        let mut random = Random::new(1);
        [2, 5, 9, 30, 1_000_000_001].repeat(40).into_iter().map(move |bound| {
            let counts = std::array::from_fn(|_| random.below(bound) as u32);
            (1 + random.below(LIMIT as u64) as usize, Deck(counts))
        })
    }

    #[test]
    fn wide_vectors_change_no_bit() {
        for (start, deck) in random_states() {
            assert_eq!(chances(start, &deck), float::chances([start], &deck)[0]);
        }
    }

    #[test]
    fn exact_counts_lie_where_the_floats_say() {
        for (start, deck) in random_states() {
            for (chance, side) in chances(start, &deck).into_iter().zip([[127, 0, 0], [0, 127, 0]])
            {
                for steps in [(127.0 * chance) as u64, (127.0 * chance) as u64 + 1] {
                    if let Some(order) = sure_order(127.0 * chance, steps as f64) {
                        assert_eq!(exact::compare(start, &deck, [side, [0, 0, steps]]), order);
                    }
                }
            }
        }
    }
}
