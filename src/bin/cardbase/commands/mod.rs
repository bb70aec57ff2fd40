//! The commands, with a module for each.

mod answer;
mod contest;
mod info;
mod study;
mod verify;

use std::ffi::OsString;
use std::fmt;

use self::contest::{cases, package, submission, test, validate};
use crate::options::Syntax;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::name::Name;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Seven,
    Orko,
    Whist,
    Advise,
    Play,
    Review,
    Stats,
    Cases,
    Test,
    Submission,
    Validate,
    Package,
    Verify,
    Info,
}

impl Command {
    pub const ALL: &[Self] = {
        use Command::*;
        &[
            Seven, Orko, Whist, Advise, Play, Review, Stats, Cases, Test, Submission, Validate,
            Package, Verify, Info,
        ]
    };

    pub fn run(self, words: impl Iterator<Item = OsString>) -> Result<(), Failure> {
        let by_game = |syntax: &Syntax, words| {
            let args = Args::parse(syntax, words)?;
            (args.part(syntax)?.run)(&args)
        };
        let by_judge = |syntax: &Syntax, words| {
            let args = Args::parse(syntax, words)?;
            let no_judge = |game| {
                Failure::Usage(format!("{game} has no judge, so {self} does not go with it"))
            };
            let refusal = |usual| args.game(Name::ALL).ok().flatten().map_or(usual, no_judge);
            (args.part(syntax).map_err(refusal)?.run)(&args)
        };
        match self {
            Self::Seven => answer::seven(&Args::parse(&answer::SEVEN, words)?),
            Self::Orko => answer::orko(&Args::parse(&answer::ORKO, words)?),
            Self::Whist => answer::whist(&Args::parse(&answer::WHIST, words)?),
            Self::Advise => by_game(&study::ADVISE, words),
            Self::Play => by_game(&study::PLAY, words),
            Self::Review => by_game(&study::REVIEW, words),
            Self::Stats => by_game(&study::STATS, words),
            Self::Cases => by_game(&cases::SYNTAX, words),
            Self::Test => by_judge(&test::SYNTAX, words),
            Self::Submission => by_judge(&submission::SYNTAX, words),
            Self::Validate => by_judge(&validate::SYNTAX, words),
            Self::Package => by_judge(&package::SYNTAX, words),
            Self::Verify => verify::run(&Args::parse(&verify::SYNTAX, words)?),
            Self::Info => info::run(&Args::parse(&info::SYNTAX, words)?),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
