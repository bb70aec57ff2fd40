//! Makes the table, from the last trick backwards.

mod encode;
mod solve;

use std::collections::HashMap;

use self::encode::Encoder;
use super::canonical::Class;
use super::canonical::shape::Shape;
use super::table::coverage::Coverage;
use super::table::diagram::Sections;
use super::table::format1;
use crate::table::{Game, TableFile};
use crate::work::Work;

/// Solves every position that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    let work = work.leaving(coverage.memory());
    let shapes = Shape::covered(coverage.endgame().into());
    let meter = work.meter(shapes.iter().map(|shape| shape.volume() as u64).sum());
    let (mut encoder, mut fewer) = (Encoder::default(), HashMap::new());
    for layer in shapes.chunk_by(|a, b| a.tricks() == b.tricks()) {
        let mut boxes = vec![Vec::new(); layer.len()];
        work.for_each(layer.iter().zip(&mut boxes), |(shape, values)| {
            *values = solve::solve(shape, &fewer);
            meter.advance(values.len() as u64);
        });
        layer.iter().zip(&boxes).for_each(|(shape, values)| encoder.add(shape, values));
        fewer = layer.iter().copied().zip(boxes).collect();
    }
    let file = TableFile::new(Game::Orko, words(coverage.endgame()), &encoder.finish());
    file.with_format_1(words(coverage.endgame_in_format_1()), in_format_1)
}

fn words(endgame: u8) -> [u32; 8] {
    [endgame.into(), 0, 0, 0, 0, 0, 0, 0]
}

/// What a generator of format 1 wrote for this coverage, made from the values of a new payload.
fn in_format_1(payload: &[u8], [endgame, ..]: [u32; 8]) -> Option<Vec<u8>> {
    let diagram = Sections::read(payload)?.diagram(payload);
    format1::payload(endgame as u8, Work::default(), |patterns| {
        let tricks = patterns.iter().map(|pattern| pattern.leader().count_ones() as u8).sum();
        diagram.probe(Class::new(patterns), tricks).expect("a new table has every position")
    })
}
