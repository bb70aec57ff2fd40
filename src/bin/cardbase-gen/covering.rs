//! How the command line says what each game's table covers.

use std::fmt::Display;

use cardbase::games::{Orko, Seven, Siete, Solvable, TrickGame, Whist};
use cardbase::{seven, siete, tricks};

use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::house_rules;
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

impl Covering for Siete {
    fn asked(args: &Args) -> Result<Option<siete::Coverage>, Failure> {
        Ok(house_rules::asked(args)?.map(siete::Coverage::new))
    }

    fn flags(coverage: siete::Coverage) -> String {
        match coverage.rules()[..] {
            [rules] => rules.to_string(),
            _ => "no flag for the rules".into(),
        }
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
