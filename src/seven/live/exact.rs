//! The chances as exact fractions, for the decisions that floating point cannot make.

use std::cmp::Ordering;

use super::draws::{Draw, IDS, lowest_buster};
use super::possible::{Possible, dealer_runs_out};
use super::wide::Wide;
use crate::seven::cards::{KINDS, LIMIT};
use crate::seven::state::Deck;

/// No game draws more cards than this: 14 for the player and 15 for the dealer.
const DEPTH: usize = 2 * LIMIT - 1;

pub const WEIGHT_BITS: usize = 28;
/// Counts for a deck of up to this many cards take few words.
const SMALL_DECK: u64 = 64;
const FEW_WORDS: usize = 4;
const MANY_WORDS: usize = 16;

// The cards to the power of `DEPTH`, times a weight, must fit.
const _: () = {
    let most_cards = (KINDS as u64 * Deck::MOST_OF_A_KIND as u64).next_power_of_two();
    assert!(SMALL_DECK.next_power_of_two().ilog2() as usize * DEPTH + WEIGHT_BITS < 64 * FEW_WORDS);
    assert!(most_cards.ilog2() as usize * DEPTH + WEIGHT_BITS < 64 * MANY_WORDS);
};

/// Two sides of a comparison, as weights of drawing, of standing and of certainty.
pub type Weights = [[u64; 3]; 2];

/// Compares two weighted sums of the chances. A side's weights must sum within [`WEIGHT_BITS`].
pub fn compare(start: usize, deck: &Deck, weights: Weights) -> Ordering {
    if deck.size() <= SMALL_DECK {
        compare_in::<FEW_WORDS>(start, deck, weights)
    } else {
        compare_in::<MANY_WORDS>(start, deck, weights)
    }
}

fn compare_in<const WORDS: usize>(start: usize, deck: &Deck, weights: Weights) -> Ordering {
    let counts = Counter::<WORDS>::new(start, deck).counts();
    let [left, right] = weights.map(|side| {
        counts.iter().zip(side).fold(Wide::ZERO, |sum, (count, weight)| sum.plus(count, weight))
    });
    left.cmp(&right)
}

/// Counts the ways to deal the first [`DEPTH`] cards, telling equal cards apart.
struct Counter<'a, const WORDS: usize> {
    start: usize,
    deck: &'a Deck,
    /// The ways to go on once so many cards have been dealt.
    ways: [Wide<WORDS>; DEPTH + 1],
}

impl<'a, const WORDS: usize> Counter<'a, WORDS> {
    fn new(start: usize, deck: &'a Deck) -> Self {
        let mut ways = [Wide::ONE; DEPTH + 1];
        for dealt in (0..DEPTH).rev() {
            ways[dealt] =
                Wide::ZERO.plus(&ways[dealt + 1], deck.size().saturating_sub(dealt as u64).max(1));
        }
        Self { start, deck, ways }
    }

    /// The deals that drawing wins, those that standing wins, and all of them.
    fn counts(&self) -> [Wide<WORDS>; 3] {
        let mut best = [Wide::ZERO; IDS];
        let mut counts = [Wide::ONE; 3];
        if self.deck.size() == 0 {
            return counts;
        }
        for hand in Possible::new(self.deck).within(LIMIT - self.start).iter().rev() {
            let left =
                Deck(std::array::from_fn(|kind| self.deck.0[kind] - u32::from(hand.counts[kind])));
            let hit = (0..KINDS).fold(Wide::ZERO, |sum, kind| {
                sum.plus(&best[usize::from(hand.next[kind])], left.0[kind].into())
            });
            let stand = self.stand(hand, &left);
            best[usize::from(hand.id)] = hit.max(stand);
            counts = [hit, stand, self.ways[0]];
        }
        counts
    }

    fn stand(&self, hand: &Draw, left: &Deck) -> Wide<WORDS> {
        let total = self.start + usize::from(hand.total);
        let ways = &self.ways[hand.size.into()..];
        if total == LIMIT || dealer_runs_out(self.deck, self.start, hand) {
            return ways[0];
        }
        // Horner's rule over the tree of the dealer's draws, from the leaves to the root.
        let mut busts = [Wide::ZERO; IDS];
        for draw in Possible::new(left).within(total)[1..].iter().rev() {
            let busters = left.0[lowest_buster(draw.total.into())..].iter().map(|&n| u64::from(n));
            let endings =
                (busters.sum::<u64>() - u64::from(draw.busters_held)) * u64::from(draw.orders);
            let onward =
                busts[usize::from(draw.id)].plus(&ways[usize::from(draw.size) + 1], endings);
            let copies = left.0[usize::from(draw.last)] - u32::from(draw.repeats);
            let parent = &mut busts[usize::from(draw.parent)];
            *parent = parent.plus(&onward, copies.into());
        }
        busts[0]
    }
}
