//! Feeds judge input to the library in pieces of a chosen size.

use std::io::{self, Read};

use cardbase::{Game, Input, Stats, orko, seven};

pub struct Pieces<'a> {
    pub bytes: &'a [u8],
    pub size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The answers written, and how the run ended.
pub type Run = (String, Result<Stats, String>);

pub fn judge(game: Game, bytes: &[u8], size: usize) -> Run {
    let (input, mut output) = (Input::new(Pieces { bytes, size }), Vec::new());
    let ending = match game {
        Game::Seven => seven::Solver::embedded().judge(input, &mut output),
        _ => orko::Solver::embedded().judge(orko::Ranks::JUDGE, input, &mut output),
    };
    (String::from_utf8(output).unwrap(), ending.map_err(|error| error.to_string()))
}

/// The result, which must be the same wherever the reads end. A byte at a time, the tight
/// path never sees a whole line, so this also compares it with the general reader.
#[track_caller]
pub fn judge_every_way(game: Game, bytes: &[u8]) -> Run {
    let whole = judge(game, bytes, usize::MAX);
    for size in [1, 2, 7, 19, 31, 64, 4099] {
        assert_eq!(judge(game, bytes, size), whole, "in pieces of {size}");
    }
    whole
}
