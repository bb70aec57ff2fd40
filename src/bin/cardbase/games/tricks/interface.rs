//! What a trick game tells of its flags, and how its searches are run.

use cardbase::tricks::{Position, Side};
use cardbase::{Control, StateError, Stopped};

use crate::screens::tricks::Labels;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::progress::Progress;

pub trait ReadLine<G: Labels>: Fn(&str) -> Result<Position<G>, StateError> + Sync {}
impl<G: Labels, F: Fn(&str) -> Result<Position<G>, StateError> + Sync> ReadLine<G> for F {}

pub trait TrickCli: Labels {
    /// How many lines of a batch are worth handing to a thread, and what reads one.
    fn lines(args: &Args) -> Result<(usize, impl ReadLine<Self>), Failure>;

    /// Whether a line of a batch may be a position, perhaps mistyped.
    fn may_be_position(line: &str) -> bool;

    /// What `--hand`, `--against`, `--led` and the game's own flags describe.
    fn position(args: &Args) -> Result<Position<Self>, Failure>;

    /// The trump suit, which the flags must give if the game has one.
    fn trump(_: &Args) -> Result<Option<Self::Suit>, Failure> {
        Ok(None)
    }

    /// The random game that the flags ask for.
    fn deal(args: &Args, seed: u64) -> Result<Position<Self>, Failure>;

    /// The game's own flags that were given, each after a space, as a shell can read them back.
    fn own_flags(args: &Args) -> Result<String, Failure>;
}

/// Your side and the start of a game with your cards, in which you lead unless `is_second`.
pub fn seated<G: TrickCli>(yours: Position<G>, is_second: bool) -> (Side, Position<G>) {
    let start = yours.with_other_leader().filter(|_| is_second);
    start.map_or((Side::Hand, yours), |start| (Side::Against, start))
}

/// Runs a search with its progress on the terminal.
pub fn searching<T>(
    control: Control,
    search: impl FnOnce(Control) -> Result<T, Stopped>,
) -> Result<T, Failure> {
    let progress = Progress::new("solving".into());
    Ok(search(control.with_progress(&|fraction| progress.show_fraction(fraction)))?)
}
