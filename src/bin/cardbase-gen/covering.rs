//! How the command line says what each game's table covers.

use std::fmt::Display;

use cardbase::games::{Orko, Seven, Solvable, TrickGame, Whist};
use cardbase::{seven, tricks};

use crate::shell::args::Args;
use crate::shell::failure::Failure;

pub trait Covering: Solvable<Coverage: Display> {
    const FLAG: &str;

    /// The coverage that the flag asks for, if it is given.
    fn asked(args: &Args) -> Result<Option<Self::Coverage>, Failure>;

    /// The value of the flag that asks for `coverage`.
    fn value(coverage: Self::Coverage) -> String;
}

impl Covering for Seven {
    const FLAG: &str = "--deck";

    fn asked(args: &Args) -> Result<Option<seven::Coverage>, Failure> {
        let deck = args.text(Self::FLAG).map(|counts| counts.parse()).transpose()?;
        Ok(deck.map(seven::Coverage::new).transpose()?)
    }

    fn value(coverage: seven::Coverage) -> String {
        format!("\"{}\"", coverage.deck())
    }
}

trait HasEndgame: TrickGame {}
impl HasEndgame for Orko {}
impl HasEndgame for Whist {}

impl<G: HasEndgame> Covering for G {
    const FLAG: &str = "--endgame";

    fn asked(args: &Args) -> Result<Option<tricks::Coverage<G>>, Failure> {
        Ok(args.number(Self::FLAG, 0..=26)?.map(tricks::Coverage::new).transpose()?)
    }

    fn value(coverage: tricks::Coverage<G>) -> String {
        coverage.endgame().to_string()
    }
}
