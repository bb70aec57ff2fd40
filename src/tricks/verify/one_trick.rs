//! Plays one trick on real cards, by the plain rules, in all positions of a group at once.
//!
//! Every lead and every legal reply is tried. No list of moves, lemma or bound is used. A trick
//! changes one suit or two, so it is played once for all that the other suits may hold.

use super::layer_below::{LayerBelow, Slices};
use super::scatter::Holding;
use crate::tricks::canonical::pattern::places;
use crate::tricks::canonical::{Sunk, pattern};
use crate::tricks::limits::{SUITS, each_suit};

/// Values that one vector instruction merges.
type Block = [u8; 32];

/// Every position that has one of its holdings in each suit.
pub struct Positions {
    pub holdings: [Vec<Holding>; SUITS],
    pub trump: Option<usize>,
    pub tricks: u8,
}

impl Positions {
    /// How far apart two positions are in a list of all, if they differ by one step in this suit.
    pub fn stride(&self, suit: usize) -> usize {
        self.holdings[..suit].iter().map(Vec::len).product()
    }

    /// The leader's tricks in each.
    #[inline(always)]
    pub fn best_leads(&self, after: &LayerBelow) -> Vec<u8> {
        let mut best = vec![0; self.stride(SUITS)];
        for suit in 0..SUITS {
            let cards @ Holding { leader, follower } = self.holdings[suit][0];
            if follower != 0 && leader != 0 {
                self.play(None, suit, after, &mut best, u8::max);
            }
            if follower != 0 {
                continue;
            }
            // A suit that the follower lacks has one holding, and he may answer in any other.
            let without = |led: u32| Holding { leader: leader ^ 1 << led, ..cards };
            let mut rests = Vec::from_iter(places(leader).map(without));
            rests.dedup_by_key(|&mut rest| {
                [false, true].map(|is_lost| self.sunk(suit, rest, is_lost))
            });
            for rest in rests {
                let mut worst = vec![u8::MAX; best.len()];
                for other in (0..SUITS).filter(|&other| self.holdings[other][0].follower != 0) {
                    self.play(Some((suit, rest)), other, after, &mut worst, u8::min);
                }
                merge(&mut best, &worst, u8::max);
            }
        }
        best
    }

    /// Merges into `results` what the leader takes if the follower plays a card of `suit`. The lead
    /// is any card of that suit, unless `led` gives another suit and what the lead leaves of it.
    #[inline(always)]
    fn play(
        &self,
        led: Option<(usize, Holding)>,
        suit: usize,
        after: &LayerBelow,
        results: &mut [u8],
        choose: impl Fn(u8, u8) -> u8 + Copy,
    ) {
        let (stride, holdings) = (self.stride(suit), &self.holdings[suit]);
        let width = results.len() / holdings.len();
        // For each outcome: the leader's tricks with every choice of the other suits, by what is left
        // of this one, once they are needed.
        let mut outcomes: [Option<(Slices, Vec<Vec<Block>>)>; 2] = [None, None];
        let blocks = width.div_ceil(size_of::<Block>());
        let (mut best, mut worst) =
            (vec![Block::default(); blocks], vec![Block::default(); blocks]);
        for (at, &Holding { leader, follower }) in holdings.iter().enumerate() {
            best.fill([0; 32]);
            for lead in places(if led.is_some() { 1 } else { leader }) {
                worst.fill([u8::MAX; 32]);
                let mut last = None;
                for reply in places(follower) {
                    let (leader, is_lost) = match led {
                        Some(_) => (leader, self.trump == Some(suit)),
                        None => (leader ^ 1 << lead, reply > lead),
                    };
                    let left = self.sunk(
                        suit,
                        Holding { leader, follower: follower ^ 1 << reply },
                        is_lost,
                    );
                    // Cards that touch leave the same class, one after the other.
                    if last.replace((left, is_lost)) == Some((left, is_lost)) {
                        continue;
                    }
                    let (slices, lists) = outcomes[usize::from(is_lost)].get_or_insert_with(|| {
                        let others = self.other_suits(led, suit, is_lost);
                        (
                            after.slices(others, left, self.tricks - 1),
                            vec![Vec::new(); left.numbers().patterns],
                        )
                    });
                    let list = &mut lists[left.numbers().ordinal];
                    if list.is_empty() {
                        list.resize(blocks, [0; 32]);
                        slices.read(left, list.as_flattened_mut());
                        for next in list.as_flattened_mut() {
                            *next = if is_lost { self.tricks - 1 - *next } else { 1 + *next };
                        }
                    }
                    merge_blocks(&mut worst, list, u8::min);
                }
                merge_blocks(&mut best, &worst, u8::max);
            }
            let (best, step) = (best.as_flattened(), stride * holdings.len());
            if stride == 1 {
                let own = results[at..].iter_mut().step_by(step);
                own.zip(best).for_each(|(result, &best)| *result = choose(*result, best));
            } else {
                for (results, best) in results.chunks_mut(step).zip(best.chunks(stride)) {
                    merge(&mut results[at * stride..], best, choose);
                }
            }
        }
    }

    /// The patterns that a trick leaves in each suit but the one that it ends in.
    fn other_suits(
        &self,
        led: Option<(usize, Holding)>,
        suit: usize,
        is_lost: bool,
    ) -> [Vec<Sunk>; 3] {
        let mut all = each_suit(|at| match led {
            Some((led, rest)) if led == at => vec![self.sunk(at, rest, is_lost)],
            _ if at == suit => Vec::new(),
            _ => self.holdings[at].iter().map(|&cards| self.sunk(at, cards, is_lost)).collect(),
        });
        all[suit..].rotate_left(1);
        let [a, b, c, _] = all;
        [a, b, c]
    }

    /// As whoever leads the next trick sees it.
    #[inline(always)]
    fn sunk(&self, suit: usize, Holding { leader, follower }: Holding, is_lost: bool) -> Sunk {
        let pattern = if is_lost { pattern(follower, leader) } else { pattern(leader, follower) };
        Sunk::of(pattern, self.trump == Some(suit))
    }
}

#[inline(always)]
fn merge(values: &mut [u8], others: &[u8], choose: impl Fn(u8, u8) -> u8) {
    values.iter_mut().zip(others).for_each(|(value, &other)| *value = choose(*value, other));
}

#[inline(always)]
fn merge_blocks(values: &mut [Block], others: &[Block], choose: impl Fn(u8, u8) -> u8 + Copy) {
    for (values, others) in values.iter_mut().zip(others) {
        let mut merged = *values;
        merge(&mut merged, others, choose);
        *values = merged;
    }
}
