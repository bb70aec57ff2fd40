//! The flags that give a deck and a position, and that limit a search.

use cardbase::orko::{Position, Ranks};
use cardbase::{Control, Stopped};

use crate::options;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::progress::Progress;

pub fn ranks(args: &Args) -> Result<Ranks, Failure> {
    let values = args.number("--ranks", 1..=Ranks::MOST.get())?;
    Ok(values.map_or(Ok(Ranks::JUDGE), Ranks::new)?)
}

/// Runs a search with its progress on the terminal.
pub fn searching<T>(
    control: Control,
    search: impl FnOnce(Control) -> Result<T, Stopped>,
) -> Result<T, Failure> {
    let progress = Progress::new("solving".into());
    Ok(search(control.with_progress(&|fraction| progress.show_fraction(fraction)))?)
}

/// What `--hand`, `--against` and `--led` describe.
pub fn position(args: &Args) -> Result<Position, Failure> {
    let ranks = ranks(args)?;
    let hand = ranks.read_hand(&options::required(args, "--hand")?)?;
    let led = args.text("--led").map(|card| ranks.read_card(&card)).transpose()?;
    Ok(match args.text("--against") {
        Some(cards) => Position::new(hand, ranks.read_hand(&cards)?, led)?,
        None => Position::deal(ranks, hand, led)?,
    })
}
