//! Each game's side of the command line: its flags, its wording and its own screens.

use cardbase::Solver;
use cardbase::games::{Contest, Orko, OrkoWish, Seven, SevenWish};
use cardbase::orko::Ranks;

use crate::shell::args::{Args, Syntax};
use crate::shell::failure::Failure;
use crate::{judge, options, screens};

pub trait Front: Contest {
    /// The command that has the game's name, and answers judge input.
    const JUDGE: Syntax;
    /// The flags that mean nothing to any other game.
    const OWN_FLAGS: &[&str];

    fn variant(args: &Args) -> Result<Self::Variant, Failure>;

    /// The cases that the flags of `cases` ask for.
    fn wish(args: &Args) -> Result<Self::Wish, Failure>;

    /// Why the answer to a case is right.
    fn explain(solver: &Solver<Self>, case: &Self::Case) -> String;

    /// Whether a case can take long enough for a person to want to see progress.
    fn is_slow(variant: Self::Variant) -> bool;

    /// A command that answers a case that `verify` has printed.
    fn command_for(case: &str) -> String;

    fn advice(args: &Args) -> Result<String, Failure>;
}

impl Front for Seven {
    const JUDGE: Syntax = judge::SEVEN;
    const OWN_FLAGS: &[&str] = &["--deck"];

    fn variant(_: &Args) -> Result<(), Failure> {
        Ok(())
    }

    fn wish(args: &Args) -> Result<SevenWish, Failure> {
        Ok(SevenWish { deck: options::deck(args)?, for_judge: args.has("--judge") })
    }

    fn explain(_: &Solver<Self>, case: &Self::Case) -> String {
        screens::seven::explanation(case)
    }

    fn is_slow((): ()) -> bool {
        false
    }

    fn command_for(case: &str) -> String {
        format!("echo \"{case}\" | cardbase seven")
    }

    fn advice(args: &Args) -> Result<String, Failure> {
        screens::seven::advice(args)
    }
}

impl Front for Orko {
    const JUDGE: Syntax = judge::ORKO;
    const OWN_FLAGS: &[&str] = &["--against", "--led", "--ranks", "--tricks"];

    fn variant(args: &Args) -> Result<Ranks, Failure> {
        options::ranks(args)
    }

    fn wish(args: &Args) -> Result<OrkoWish, Failure> {
        let ranks = options::ranks(args)?;
        if ranks != Ranks::JUDGE {
            args.forbid(&["--judge"], "other --ranks than 5")?;
        }
        Ok(OrkoWish { ranks, tricks: args.number("--tricks", 0..=u8::MAX)? })
    }

    fn explain(solver: &Solver<Self>, deal: &Self::Case) -> String {
        screens::orko::text(&deal.position(), &solver.advise(&deal.position()))
    }

    fn is_slow(ranks: Ranks) -> bool {
        ranks.get() >= 9
    }

    fn command_for(case: &str) -> String {
        format!("cardbase advise orko {case}")
    }

    fn advice(args: &Args) -> Result<String, Failure> {
        screens::orko::advice(args)
    }
}
