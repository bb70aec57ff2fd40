//! Answers many positions from the tables at once, so that their waits for memory overlap.

use super::canonical::Class;
use super::canonical::pattern::Pattern;
use super::cards::Variant;
use super::engine::Engine;
use super::hand::{Hand, SUIT_BITS};
use super::limits::{SUITS, each_suit};
use super::position::Position;
use super::table::View;
use super::table::diagram::Path;
use crate::base::cpu::Extractor;

/// So many positions go through the table together.
pub const BATCH: usize = 64;

/// Probes batch after batch, and keeps its lists from one to the next.
pub struct Prober<'a> {
    engine: Engine<'a>,
    extractor: Option<Extractor>,
    starts: Vec<Start>,
    paths: Vec<Path>,
}

/// A start of a trick that a position of the batch is, or leads to.
#[derive(Clone, Copy)]
struct Start {
    class: Class,
    tricks: u8,
    position: u8,
    /// Its value is added to this, or if `is_lost` taken from it.
    base: u8,
    is_lost: bool,
}

impl<'a> Prober<'a> {
    pub fn new(engine: Engine<'a>, extractor: Option<Extractor>) -> Self {
        Self { engine, extractor, starts: Vec::new(), paths: Vec::new() }
    }

    /// The tables' answers to the first [`BATCH`] positions, and `None` where they have none.
    #[inline(always)]
    pub fn probe<G: Variant>(&mut self, positions: &[Position<G>]) -> [Option<u8>; BATCH] {
        let mut values = [None; BATCH];
        for has_trumps in [false, true] {
            let Some(table) = self.engine.tables[usize::from(has_trumps)] else { continue };
            let own = (0..BATCH).zip(positions).filter(|(_, it)| it.trump.is_some() == has_trumps);
            let View::Diagram(diagram) = table.view() else {
                own.for_each(|(at, position)| values[at] = table.probe(position));
                continue;
            };
            self.starts.clear();
            for (at, position) in own {
                values[at] = Some(0);
                if position.led.is_none() {
                    self.add(position, at, 0, false);
                    continue;
                }
                for reply in replies_worth_trying(position) {
                    let (next, takes) = position.after(reply);
                    self.add(&next, at, if takes { 1 } else { next.tricks() }, !takes);
                }
            }
            self.paths.resize(self.starts.len(), Path::default());
            for (path, start) in self.paths.iter_mut().zip(&self.starts) {
                *path = diagram.path(start.class, start.tricks);
            }
            diagram.follow_all(&mut self.paths);
            for (path, &Start { position, base, is_lost, .. }) in
                self.paths.iter().zip(&self.starts)
            {
                let best = &mut values[usize::from(position) % BATCH];
                let tricks =
                    diagram.value(path).map(|next| if is_lost { base - next } else { base + next });
                *best = best.zip(tricks).map(|(best, tricks)| best.max(tricks));
            }
        }
        values
    }

    #[inline(always)]
    fn add<G: Variant>(&mut self, start: &Position<G>, position: usize, base: u8, is_lost: bool) {
        let class = match self.extractor {
            Some(extractor) => Class::new(extracted(extractor, start), start.trump_number()),
            None => Class::of(start),
        };
        self.starts.push(Start {
            class,
            tricks: start.tricks(),
            position: position as u8,
            base,
            is_lost,
        });
    }
}

/// What [`super::canonical::patterns`] gives, in one instruction for each suit.
#[inline(always)]
fn extracted<G: Variant>(extractor: Extractor, start: &Position<G>) -> [Pattern; SUITS] {
    // A card above each suit becomes the closing 1 of its pattern.
    let leader = start.hand.0 | 0x8000_8000_8000_8000;
    let both = leader | start.against.0;
    each_suit(
        #[inline(always)]
        |suit| Pattern(extractor.extract(leader, both & 0xFFFF << (SUIT_BITS * suit)) as u16),
    )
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
