//! Makes the table, from the last trick backwards.

mod encode;
pub mod format1;
mod solve;

use std::collections::HashMap;
use std::convert::Infallible;

use self::encode::Encoder;
use super::canonical::shape::Shape;
use super::cards::Variant;
use super::table::coverage::Coverage;
use crate::base::Work;
use crate::table::TableFile;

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
    let words = [coverage.endgame().into(), 0, 0, 0, 0, 0, 0, 0];
    let payload = encoder.finish(G::HAS_TRUMPS);
    TableFile::new(G::GAME, words, &payload.expect("the longest endgame is within a link's reach"))
}
