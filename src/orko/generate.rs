//! Makes the table, from the last trick backwards, by trying every lead and every reply.

use super::coverage::Coverage;
use super::index::{self, Inverse};
use super::layout::{Layout, places};
use super::shape::COLOURS;
use super::table;
use crate::table::{Game, TableFile};
use crate::work::Work;

const ENTRIES_PER_JOB: usize = 2048;

/// Solves every position that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    let work = work.leaving(coverage.memory());
    let inverse = Inverse::new(coverage.endgame);
    let meter = work.meter(coverage.entries as u64);
    let mut payload = vec![0; coverage.entries.div_ceil(2)];
    for (tricks, entries) in inverse.stages() {
        let solved = |layout| {
            let value = index::entry(layout).and_then(|entry| table::value(&payload, entry));
            value.expect("a table covers all that follows from its positions")
        };
        let mut values = vec![0; entries.len()];
        let jobs = values.chunks_mut(ENTRIES_PER_JOB).zip(entries.clone().step_by(ENTRIES_PER_JOB));
        work.for_each(jobs, |(values, start)| {
            for (entry, value) in (start..).zip(&mut *values) {
                *value = solve(inverse.layout(entry), tricks, solved);
            }
            meter.advance(values.len() as u64);
        });
        for (entry, value) in entries.zip(values) {
            payload[entry / 2] |= value << (entry % 2 * 4);
        }
    }
    TableFile::new(Game::Orko, [coverage.endgame as u32, 0, 0, 0, 0, 0, 0, 0], &payload)
}

/// The leader's tricks, given those of every layout with one trick fewer.
fn solve(layout: Layout, tricks: u8, solved: impl Fn(Layout) -> u8) -> u8 {
    let mut best = 0;
    for (colour, pattern) in layout.0.into_iter().enumerate() {
        for led in places(pattern.leader()) {
            let follows = places(pattern.follower()).map(|reply| {
                let next = layout.with(colour, pattern.without_both(led, reply));
                if reply > led { tricks - 1 - solved(next.flipped()) } else { 1 + solved(next) }
            });
            let after_lead = layout.with(colour, pattern.without(led));
            let discards = (0..COLOURS).filter(|_| pattern.follower() == 0).flat_map(|other| {
                let held = after_lead.0[other];
                places(held.follower()).map(move |card| after_lead.with(other, held.without(card)))
            });
            // A lead that one reply holds to the best so far cannot improve on it.
            let mut outcomes = follows.chain(discards.map(|next| 1 + solved(next)));
            let worst =
                outcomes.try_fold(tricks, |worst, taken| (taken > best).then(|| worst.min(taken)));
            best = worst.unwrap_or(best);
        }
    }
    best
}
