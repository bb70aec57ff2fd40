//! Answers many positions from the tables at once, so that their waits for memory overlap.

use super::canonical::Class;
use super::cards::Variant;
use super::engine::Engine;
use super::hand::{Hand, SUIT_BITS};
use super::limits::SUITS;
use super::position::Position;
use super::table::View;
use super::table::diagram::Path;

/// So many positions go through the table together.
pub const BATCH: usize = 32;
/// A card led leaves a reply to try in each other suit, or two in its own.
const MOST_PROBES: usize = BATCH * (SUITS - 1);

/// How the value of a start of a trick counts for a position of the batch.
#[derive(Clone, Copy, Default)]
struct Use {
    position: u8,
    /// The value is added to this, or if `is_lost` taken from it.
    base: u8,
    is_lost: bool,
}

impl Engine<'_> {
    /// Whether the position is short enough for its table, or is after the trick in play.
    #[inline(always)]
    pub fn covers<G: Variant>(&self, position: &Position<G>) -> bool {
        let in_play = u8::from(position.led.is_some());
        self.table_for(position).is_some_and(|table| position.tricks() <= table.endgame + in_play)
    }

    /// The tables' answers to the first [`BATCH`] positions, and `None` where they have none.
    #[inline(always)]
    pub fn probe_batch<G: Variant>(&self, positions: &[Position<G>]) -> [Option<u8>; BATCH] {
        let mut values = [None; BATCH];
        let (mut paths, mut uses) = ([Path::default(); MOST_PROBES], [Use::default(); MOST_PROBES]);
        for (table, has_trumps) in self.tables.into_iter().zip([false, true]) {
            let Some(table) = table else { continue };
            let own = (0..BATCH).zip(positions).filter(|(_, it)| it.trump.is_some() == has_trumps);
            let View::Diagram(diagram) = table.view() else {
                own.for_each(|(at, position)| values[at] = table.probe(position));
                continue;
            };
            let mut count = 0;
            for (at, position) in own {
                values[at] = Some(0);
                if position.led.is_none() {
                    paths[count] = diagram.path(Class::of(position), position.tricks());
                    uses[count] = Use { position: at as u8, base: 0, is_lost: false };
                    count += 1;
                    continue;
                }
                for reply in replies_worth_trying(position) {
                    let (next, takes) = position.after(reply);
                    let base = if takes { 1 } else { next.tricks() };
                    paths[count] = diagram.path(Class::of(&next), next.tricks());
                    uses[count] = Use { position: at as u8, base, is_lost: !takes };
                    count += 1;
                }
            }
            diagram.follow_all(&mut paths[..count]);
            for (path, Use { position, base, is_lost }) in paths[..count].iter().zip(uses) {
                let best = &mut values[usize::from(position) % BATCH];
                let tricks =
                    diagram.value(path).map(|next| if is_lost { base - next } else { base + next });
                *best = best.zip(tricks).map(|(best, tricks)| best.max(tricks));
            }
        }
        values
    }
}

/// The lowest legal card of each suit, and the lowest that is above the card led. By lemma M of
/// `PROOFS.md`, no other is better.
#[inline(always)]
fn replies_worth_trying<G: Variant>(position: &Position<G>) -> Hand<G> {
    let lowest = |cards: u64| cards & cards.wrapping_neg();
    let legal = position.legal_cards();
    let above = position
        .led
        .map_or(0, |led| legal.of_suit(led.suit).0 & !(Hand::default().with(led).0 - 1));
    let of_each_suit = (0..SUITS).map(|suit| lowest(legal.0 & 0xFFFF << (SUIT_BITS * suit)));
    Hand::of_bits(of_each_suit.fold(lowest(above), |all, card| all | card))
}
