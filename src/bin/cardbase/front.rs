//! Each game's side of the command line: its flags, its wording and its own screens.

use cardbase::games::{Orko, Rules, Seven};
use cardbase::orko::Ranks;

use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;
use crate::{advise, judge, options};

pub trait Front: Rules {
    /// The command that has the game's name, and answers judge input.
    const JUDGE: Syntax;
    /// The flags that mean nothing to any other game.
    const OWN_FLAGS: &[&str];
    /// The cases that `cases` writes by default.
    const CASES: u64;

    fn variant(args: &Args) -> Result<Self::Variant, Failure>;

    /// The flag that asks for `variant`, if the judge has another.
    fn variant_flag(variant: Self::Variant) -> Option<String>;

    /// Whether a case can take long enough for a person to want to see progress.
    fn is_slow(variant: Self::Variant) -> bool;

    /// A command that answers a case that `verify` has printed.
    fn command_for(case: &str) -> String;

    fn advice(args: &Args) -> Result<String, Failure>;
}

impl Front for Seven {
    const JUDGE: Syntax = judge::SEVEN;
    const OWN_FLAGS: &[&str] = &["--deck"];
    const CASES: u64 = 19;

    fn variant(_: &Args) -> Result<(), Failure> {
        Ok(())
    }

    fn variant_flag((): ()) -> Option<String> {
        None
    }

    fn is_slow((): ()) -> bool {
        false
    }

    fn command_for(case: &str) -> String {
        format!("echo \"{case}\" | cardbase seven")
    }

    fn advice(args: &Args) -> Result<String, Failure> {
        advise::seven::advice(args)
    }
}

impl Front for Orko {
    const JUDGE: Syntax = judge::ORKO;
    const OWN_FLAGS: &[&str] = &["--against", "--led", "--ranks"];
    const CASES: u64 = 10;

    fn variant(args: &Args) -> Result<Ranks, Failure> {
        options::ranks(args)
    }

    fn variant_flag(ranks: Ranks) -> Option<String> {
        (ranks != Ranks::JUDGE).then(|| format!("--ranks {}", ranks.get()))
    }

    fn is_slow(ranks: Ranks) -> bool {
        ranks.get() >= 9
    }

    fn command_for(case: &str) -> String {
        format!("cardbase advise orko {case}")
    }

    fn advice(args: &Args) -> Result<String, Failure> {
        advise::orko::advice(args)
    }
}
