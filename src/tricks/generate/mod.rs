//! Makes the table, from the last trick backwards.

mod encode;
mod solve;

use std::collections::HashMap;
use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use self::encode::Encoder;
use super::canonical::Class;
use super::canonical::shape::Shape;
use super::cards::Variant;
use super::table::coverage::Coverage;
use super::table::diagram::Sections;
use super::table::format1;
use super::table::listing::Listing;
use crate::base::work::Work;
use crate::table::{OlderFormat, TableFile};
use crate::verify::ENTRIES_PER_JOB;

/// How many shapes a thread may be ahead of the encoder.
const SHAPES_AHEAD: usize = 16;

/// Solves every position that `coverage` names. The bytes depend on nothing else.
pub fn generate<G: Variant>(coverage: Coverage<G>, work: Work) -> TableFile {
    let work = work.leaving(coverage.memory());
    let shapes = Shape::covered(coverage.endgame().into(), G::HAS_TRUMPS);
    let meter = work.meter(shapes.iter().map(|shape| shape.volume() as u64).sum());
    let (mut encoder, mut fewer) = (Encoder::default(), HashMap::new());
    let mut layers = shapes.chunk_by(|a, b| a.tricks() == b.tricks()).peekable();
    while let Some(layer) = layers.next() {
        let (mut boxes, is_last) = (HashMap::new(), layers.peek().is_none());
        let solve = |_: &mut (), at: usize| (layer[at], solve::solve(&layer[at], &fewer));
        let ahead = SHAPES_AHEAD * work.thread_count();
        let Ok(()) = work.in_order(layer.len(), ahead, solve, |(shape, values)| {
            encoder.add(&shape, &values);
            meter.advance(values.len() as u64);
            // The last layer is most of the table, and nothing is solved from it.
            boxes.extend((!is_last).then_some((shape, values)));
            Ok::<(), Infallible>(())
        });
        fewer = boxes;
    }
    let mut file =
        TableFile::new(G::GAME, words(coverage.endgame()), &encoder.finish(G::HAS_TRUMPS));
    file.older_format = NonZeroUsize::new(work.thread_count()).map(|threads| OlderFormat {
        coverage: words(coverage.endgame_in_format_1()),
        agrees: agrees_with_format_1,
        threads,
    });
    file
}

fn words(endgame: u8) -> [u32; 8] {
    [endgame.into(), 0, 0, 0, 0, 0, 0, 0]
}

/// Whether each value in an old payload is the one in a new payload.
fn agrees_with_format_1([old, new]: [&[u8]; 2], [endgame, ..]: [u32; 8], work: Work) -> bool {
    let both = format1::Index::new(endgame as u8, old).zip(Sections::read(new, false));
    let Some((index, sections)) = both else { return false };
    let diagram = sections.diagram(new);
    let agrees = |entry: u64| {
        let patterns = index.entry(entry).patterns;
        let tricks = patterns.iter().map(|pattern| pattern.leader().count_ones() as u8).sum();
        index.probe(old, patterns) == diagram.probe(Class::new(patterns, None), tricks)
    };
    let differs = AtomicBool::new(false);
    work.for_each((0..index.len()).step_by(ENTRIES_PER_JOB), |start| {
        differs.fetch_or(!(start..index.len()).take(ENTRIES_PER_JOB).all(agrees), Relaxed);
    });
    !differs.into_inner()
}
