//! Finds row and column factors whose products come close to a plane of chances.
//!
//! This is subspace iteration. It uses only arithmetic that IEEE 754 defines exactly, in a
//! fixed order, so every machine gets the same factors. A poor fit costs bytes, never truth.

use std::array::from_fn;

use crate::base::Random;
use crate::seven::table::estimate::{FRACTION_BITS, Factor, TERMS};

const ITERATIONS: usize = 3;

type Vector = [f32; TERMS];

/// The factors of the rows and of the columns of `plane`, which is stored row by row.
pub fn fit(plane: &[f32], columns: usize) -> [Vec<Factor>; 2] {
    let mut random = Random::new(0);
    let mut basis: Vec<Vector> =
        (0..columns).map(|_| from_fn(|_| random.below(2001) as f32 - 1000.0)).collect();
    let project = |basis: &[Vector]| -> Vec<Vector> {
        let along = |row: &[f32]| {
            row.iter()
                .zip(basis)
                .fold([0.0; TERMS], |sum, (&value, vector)| add(sum, value, vector))
        };
        plane.chunks(columns).map(along).collect()
    };
    for _ in 0..ITERATIONS {
        let weights = orthonormal(&project(&basis));
        basis.fill([0.0; TERMS]);
        for (row, weight) in plane.chunks(columns).zip(&weights) {
            for (vector, &value) in basis.iter_mut().zip(row) {
                *vector = add(*vector, value, weight);
            }
        }
        basis = orthonormal(&basis);
    }
    quantise([&project(&basis), &basis])
}

fn add(sum: Vector, times: f32, vector: &Vector) -> Vector {
    from_fn(|lane| sum[lane] + times * vector[lane])
}

/// Gram-Schmidt across the lanes. A lane that adds nothing new becomes zero.
fn orthonormal(vectors: &[Vector]) -> Vec<Vector> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut lanes: Vec<Vec<f64>> = Vec::new();
    for lane in 0..TERMS {
        let mut values: Vec<f64> = vectors.iter().map(|vector| vector[lane].into()).collect();
        let whole = dot(&values, &values);
        for earlier in &lanes {
            let overlap = dot(&values, earlier);
            values.iter_mut().zip(earlier).for_each(|(value, other)| *value -= overlap * other);
        }
        let new = dot(&values, &values);
        let scale = if new > whole * 1e-18 { new.sqrt().recip() } else { 0.0 };
        lanes.push(values.into_iter().map(|value| value * scale).collect());
    }
    (0..vectors.len()).map(|at| from_fn(|lane| lanes[lane][at] as f32)).collect()
}

/// Scales each lane so that both sides have the same range, which loses the least to rounding.
fn quantise(sides: [&[Vector]; 2]) -> [Vec<Factor>; 2] {
    let peaks = sides.map(|side| {
        side.iter().fold([1e-20; TERMS], |peak: Vector, vector| {
            from_fn(|lane| peak[lane].max(vector[lane].abs()))
        })
    });
    let unit = (1 << FRACTION_BITS) as f32;
    from_fn(|side| {
        let scale: Vector =
            from_fn(|lane| (unit * peaks[1 - side][lane] / peaks[side][lane]).sqrt());
        let factor = |vector: &Vector| {
            from_fn(|at| ((vector[at / 2] * scale[at / 2]).round() as i16).to_le_bytes()[at % 2])
        };
        sides[side].iter().map(factor).collect()
    })
}
