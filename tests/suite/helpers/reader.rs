//! Feeds judge input to the library in pieces of a chosen size.

use std::cell::RefCell;
use std::io::{self, Read};

use cardbase::{Control, Game, Input, Stats, orko, seven, whist};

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

thread_local! {
    /// The numbers of the lines that this thread's last run skipped.
    pub static TITLES: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

/// The answers written, and how the run ended.
pub type Run = (String, Result<Stats, String>);

pub fn judge(game: Game, bytes: &[u8], size: usize) -> Run {
    TITLES.take();
    let note = |number, _: &str| TITLES.with_borrow_mut(|titles| titles.push(number));
    let (input, mut output) = (Input::new(Pieces { bytes, size }).on_title(note), Vec::new());
    let ending = match game {
        Game::Seven => seven::Solver::embedded().judge(input, &mut output),
        Game::Whist => {
            whist::Solver::embedded().answer_lines(Control::default(), input, &mut output)
        }
        _ => orko::Solver::embedded().judge(orko::Ranks::JUDGE, input, &mut output),
    };
    (String::from_utf8(output).unwrap(), ending.map_err(|error| error.to_string()))
}

/// The result, which must be the same wherever the reads end. A byte at a time, the tight
/// path never sees a whole line, so this also compares it with the general reader.
#[track_caller]
pub fn judge_every_way(game: Game, bytes: &[u8]) -> Run {
    let whole = (judge(game, bytes, usize::MAX), TITLES.take());
    for size in [1, 2, 7, 19, 31, 64, 4099] {
        assert_eq!(
            (judge(game, bytes, size), TITLES.with_borrow(Vec::clone)),
            whole,
            "in pieces of {size}"
        );
    }
    whole.0
}
