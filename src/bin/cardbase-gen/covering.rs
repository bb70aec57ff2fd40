//! How the command line says what each game's table covers.

use std::fmt::Display;

use cardbase::games::{Orko, Seven, Solvable, TrickGame, Whist};
use cardbase::{seven, tricks};

use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::syntax::Flag;

pub const DECK: Flag =
    Flag::list("--deck", "COUNTS", "Cover every part of this deck (default: 12 4 4 4 4 4 4 4)");
pub const ENDGAME: Flag =
    Flag::word("--endgame", "K", "Cover endings of up to K tricks (default: 13)");

pub trait Covering: Solvable<Coverage: Display> {
    /// The coverage that the flag asks for, if it is given.
    fn asked(args: &Args) -> Result<Option<Self::Coverage>, Failure>;

    /// The flags that ask for `coverage`.
    fn flags(coverage: Self::Coverage) -> String;
}

impl Covering for Seven {
    fn asked(args: &Args) -> Result<Option<seven::Coverage>, Failure> {
        let deck = args.text(DECK).map(|counts| counts.parse()).transpose()?;
        Ok(deck.map(seven::Coverage::new).transpose()?)
    }

    fn flags(coverage: seven::Coverage) -> String {
        format!("--deck \"{}\"", coverage.deck())
    }
}

trait HasEndgame: TrickGame {}
impl HasEndgame for Orko {}
impl HasEndgame for Whist {}

impl<G: HasEndgame> Covering for G {
    fn asked(args: &Args) -> Result<Option<tricks::Coverage<G>>, Failure> {
        Ok(args.number(ENDGAME, 0..=26)?.map(tricks::Coverage::new).transpose()?)
    }

    fn flags(coverage: tricks::Coverage<G>) -> String {
        format!("--endgame {}", coverage.endgame())
    }
}
