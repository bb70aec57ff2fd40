//! The table of German whist: the weights of its policies.

use std::fmt;
use std::sync::OnceLock;

use super::policy::{Policy, ROWS, WIDTH};
use super::state::Score;
use super::tune::tune;
use crate::base::{Sealed, Work};
use crate::solver::{Solvable, Solver};
use crate::table::{Game, Stored, TableFile, TableInfo};

const POLICY_BYTES: usize = 2 * ROWS * WIDTH;
/// A beginner is tuned for so many steps.
const BRIEFLY: u32 = 300;

/// Stands for German whist in generic code.
pub enum German {}

/// The weights that a [`Player`](super::Player) plays by. They are tuned, so nothing can verify them.
pub type Weights = Solver<German>;

/// For how many steps the best policy is tuned: by default 32,000. The one for all 26 tricks gets
/// an eighth of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coverage(pub u32);

impl Default for Coverage {
    fn default() -> Self {
        Self(32_000)
    }
}

/// In words for people.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the weights of the policy, tuned for {} steps", self.0)
    }
}

pub struct Table {
    stored: Stored,
    /// By [`Score`]: the best policy, and a beginner's.
    policies: [OnceLock<[Policy; 2]>; 2],
}

impl Table {
    pub fn policies(&self, score: Score) -> &[Policy; 2] {
        let read =
            |at| Policy::read(&self.stored.payload()[POLICY_BYTES * (2 * score as usize + at)..]);
        self.policies[score as usize].get_or_init(|| [0, 1].map(read))
    }
}

/// Tunes the weights by play against themselves. The bytes depend on nothing else.
pub fn generate(Coverage(steps): Coverage, work: Work) -> TableFile {
    let brief = BRIEFLY.min(steps);
    let runs = [
        (Score::Last, steps, 1),
        (Score::Last, brief, 2),
        (Score::All, steps.div_ceil(8), 1),
        (Score::All, brief, 2),
    ];
    let meter = work.meter(runs.iter().map(|&(_, steps, _)| u64::from(steps)).sum());
    let payload = runs.map(|(score, steps, seed)| tune(score, steps as usize, seed, work, &meter));
    TableFile::new(Game::German, [steps, 0, 0, 0, 0, 0, 0, 0], &payload.concat())
}

impl Sealed for German {}

impl Solvable for German {
    const GAME: Game = Game::German;
    type Coverage = Coverage;
    type Table = Table;
    /// The advice on the cards that were last reviewed, by the question.
    type Search = std::sync::Mutex<Vec<(String, super::advice::Advice)>>;

    fn open(stored: Stored) -> Option<Table> {
        let is_sound = stored.header.version == Game::German.format_version()
            && stored.header.coverage[1..] == [0; 7]
            && stored.payload().len() == 4 * POLICY_BYTES;
        is_sound.then(|| Table { stored, policies: Default::default() })
    }

    fn coverage(table: &Table) -> Coverage {
        Coverage(table.stored.header.coverage[0])
    }

    fn info(table: &Table) -> TableInfo {
        table.stored.info(Self::coverage(table).to_string(), (4 * ROWS * WIDTH) as u64)
    }
}
