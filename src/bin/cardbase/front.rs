//! Each game's side of the command line: its flags and its wording.

use cardbase::games::{Contest, Orko, OrkoWish, Seven, SevenWish};
use cardbase::orko::Ranks;
use cardbase::{Control, Solver, seven};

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
}

impl Front for Seven {
    const JUDGE: Syntax = judge::SEVEN;
    const OWN_FLAGS: &[&str] = &["--deck", "--chart"];

    fn variant(_: &Args) -> Result<(), Failure> {
        Ok(())
    }

    fn wish(args: &Args) -> Result<SevenWish, Failure> {
        Ok(SevenWish { deck: options::deck(args)?, for_judge: args.has("--judge") })
    }

    fn explain(_: &Solver<Self>, case: &Self::Case) -> String {
        let hand = case.first.into();
        screens::seven::advice::text(&hand, &case.deck, &seven::advise(&hand, &case.deck))
    }

    fn is_slow((): ()) -> bool {
        false
    }

    fn command_for(case: &str) -> String {
        format!("echo \"{case}\" | cardbase seven")
    }
}

impl Front for Orko {
    const JUDGE: Syntax = judge::ORKO;
    const OWN_FLAGS: &[&str] =
        &["--against", "--led", "--ranks", "--tricks", "--second", "--sample"];

    fn variant(args: &Args) -> Result<(Ranks, Control<'static>), Failure> {
        Ok((options::ranks(args)?, options::control(args)?))
    }

    fn wish(args: &Args) -> Result<OrkoWish, Failure> {
        let ranks = options::ranks(args)?;
        if ranks != Ranks::JUDGE {
            args.forbid(&["--judge"], "other --ranks than 5")?;
        }
        Ok(OrkoWish { ranks, tricks: args.number("--tricks", 0..=u8::MAX)? })
    }

    fn explain(solver: &Solver<Self>, deal: &Self::Case) -> String {
        screens::orko::advice::text(&deal.position(), &solver.advise(&deal.position()))
    }

    fn is_slow((ranks, _): Self::Variant) -> bool {
        ranks.get() >= 9
    }

    fn command_for(case: &str) -> String {
        format!("cardbase advise orko {case}")
    }
}
