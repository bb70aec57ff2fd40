//! Writes the weights of German whist's policy: `tune last|all STEPS SEED FILE`.

use std::error::Error;

use cardbase::Work;
use cardbase::games::{one_of, tune_german};
use cardbase::whist::german::Score;

fn main() -> Result<(), Box<dyn Error>> {
    let [score, steps, seed, file] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: tune last|all STEPS SEED FILE".into());
    };
    let score = one_of(score, &[Score::Last, Score::All])?;
    Ok(std::fs::write(file, tune_german(score, steps.parse()?, seed.parse()?, Work::default()))?)
}
