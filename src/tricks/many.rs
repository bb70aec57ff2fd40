//! Answers many positions from the tables at once, so that their waits for memory overlap.

use super::canonical::batch::Batch;
use super::cards::Variant;
use super::engine::Engine;
use super::hand::{Hand, SUIT_BITS};
use super::limits::SUITS;
use super::position::Position;
use super::table::diagram::NO_VALUE;
use crate::base::cpu::BATCH;

/// Probes batch after batch.
pub struct Prober<'a> {
    engine: Engine<'a>,
    /// The starts of tricks that the positions are, or lead to.
    starts: Batch,
}

/// What the value of a start means for its position.
#[derive(Clone, Copy, Default)]
struct Use {
    position: u8,
    /// The value is added to this, or if `is_lost` taken from it.
    base: u8,
    is_lost: bool,
}

impl<'a> Prober<'a> {
    pub fn new(engine: Engine<'a>) -> Self {
        Self { engine, starts: Batch::EMPTY }
    }

    /// The tables' answers to the first [`BATCH`] positions, and [`NO_VALUE`] where they have none.
    #[inline(always)]
    pub fn probe<G: Variant>(&mut self, positions: &[Position<G>]) -> [u8; BATCH] {
        let positions = &positions[..positions.len().min(BATCH)];
        let mut values = [NO_VALUE; BATCH];
        for has_trumps in [true, false] {
            let Some(table) = self.engine.tables[usize::from(has_trumps)] else { continue };
            let is_own = |it: &Position<G>| it.trump.is_some() == has_trumps;
            if positions.iter().all(|it| is_own(it) && it.led.is_none()) {
                positions.iter().enumerate().for_each(|(at, it)| self.starts.set(at, it));
                return table.diagram().probe_batch(&self.starts);
            }
            let (mut uses, mut count) = ([Use::default(); BATCH], 0);
            for (at, position) in positions.iter().enumerate() {
                let mut add = |start: &Position<G>, base, is_lost| {
                    self.starts.set(count, start);
                    uses[count] = Use { position: at as u8, base, is_lost };
                    count += 1;
                };
                if is_own(position) {
                    values[at] = 0;
                    if position.led.is_none() {
                        add(position, 0, false);
                    } else {
                        for reply in replies_worth_trying(position) {
                            let (next, takes) = position.after(reply);
                            add(&next, if takes { 1 } else { next.tricks() }, !takes);
                        }
                    }
                }
                // A position has at most a reply in each suit.
                if count > BATCH - SUITS || count > 0 && at + 1 == positions.len() {
                    let found = table.diagram().probe_batch(&self.starts);
                    for (&Use { position, base, is_lost }, next) in uses[..count].iter().zip(found)
                    {
                        let best = &mut values[usize::from(position) % BATCH];
                        let tricks = if is_lost && next != NO_VALUE {
                            base - next
                        } else {
                            base.saturating_add(next)
                        };
                        *best = tricks.max(*best);
                    }
                    count = 0;
                }
            }
        }
        values
    }
}

/// The lowest legal card of each suit, and the lowest that is above the card led. By lemma M of
/// `PROOFS.md`, no other is better.
#[inline(always)]
pub fn replies_worth_trying<G: Variant>(position: &Position<G>) -> Hand<G> {
    let lowest = |cards: u64| cards & cards.wrapping_neg();
    let legal = position.legal_cards();
    let above = position
        .led
        .map_or(0, |led| legal.of_suit(led.suit).0 & !(Hand::default().with(led).0 - 1));
    let of_each_suit = (0..SUITS).map(|suit| lowest(legal.0 & 0xFFFF << (SUIT_BITS * suit)));
    Hand::of_bits(of_each_suit.fold(lowest(above), |all, card| all | card))
}

#[inline(always)]
pub fn write_answer(tricks: u8, answers: &mut Vec<u8>) {
    match tricks {
        ..10 => answers.extend_from_slice(&[b'0' + tricks, b'\n']),
        _ => answers.extend_from_slice(&[b'0' + tricks / 10, b'0' + tricks % 10, b'\n']),
    }
}
