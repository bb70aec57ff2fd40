//! The options that several commands share.

use cardbase::{Game, Tables, orko, seven};

use crate::shell::args::Args;
use crate::shell::failure::Failure;

/// Makes solvers as `--tables`, `--live` and `--threads` ask.
pub struct Solvers<'a> {
    args: &'a Args,
    tables: Option<Tables>,
}

impl<'a> Solvers<'a> {
    pub fn open(args: &'a Args) -> Result<Self, Failure> {
        Ok(Self { args, tables: args.folder("--tables")?.map(Tables::open).transpose()? })
    }

    pub fn seven(&self) -> Result<seven::Solver<'_>, Failure> {
        Ok(match &self.tables {
            _ if self.args.has("--live") => seven::Solver::live(),
            Some(tables) => seven::Solver::new(tables)?,
            None => seven::Solver::embedded(),
        })
    }

    pub fn orko(&self) -> Result<orko::Solver<'_>, Failure> {
        let solver = match &self.tables {
            _ if self.args.has("--live") => orko::Solver::live(),
            Some(tables) => orko::Solver::new(tables)?,
            None => orko::Solver::embedded(),
        };
        Ok(self.args.threads()?.into_iter().fold(solver, orko::Solver::with_threads))
    }
}

pub fn ranks(args: &Args) -> Result<orko::Ranks, Failure> {
    let values = args.number("--ranks", 1..=orko::Ranks::MOST.get())?;
    Ok(values.map_or(Ok(orko::Ranks::JUDGE), orko::Ranks::new)?)
}

pub fn seed(args: &Args) -> Result<u64, Failure> {
    Ok(args.number("--seed", 0..=u64::MAX)?.unwrap_or(0))
}

pub fn required_game(args: &Args) -> Result<Game, Failure> {
    args.game()?.ok_or_else(|| Failure::Usage("name a game: seven or orko".into()))
}

pub fn no_table(game: Game) -> String {
    format!("no {game} table is embedded; run cardbase-gen and build again, or use --tables")
}
