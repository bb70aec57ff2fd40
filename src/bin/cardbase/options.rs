//! The options that several commands share.

use std::time::Duration;

use cardbase::games::{Solvable, fresh_seed};
use cardbase::{Control, Game, Solver, Tables};

use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::tell;
use crate::shell::quote::quote;

/// Makes solvers as `--tables`, `--live` and `--threads` ask.
pub struct Solvers<'a> {
    args: &'a Args,
    tables: Option<Tables>,
    is_live: bool,
}

impl<'a> Solvers<'a> {
    pub fn open(args: &'a Args) -> Result<Self, Failure> {
        Ok(Self {
            args,
            tables: args.folder("--tables")?.map(Tables::open).transpose()?,
            is_live: args.has("--live"),
        })
    }

    /// For a command whose `--live` does not put the tables away.
    pub fn with_tables(self) -> Self {
        Self { is_live: false, ..self }
    }

    pub fn get<G: Solvable>(&self) -> Result<Solver<'_, G>, Failure> {
        let solver = match &self.tables {
            _ if self.is_live => Solver::live(),
            Some(tables) => Solver::new(tables)?,
            None => Solver::embedded(),
        };
        Ok(self.args.threads()?.into_iter().fold(solver, Solver::with_threads))
    }
}

/// A seed that is asked for as `random` is printed, so call this once.
pub fn seed(args: &Args) -> Result<u64, Failure> {
    if args.text("--seed").is_some_and(|seed| seed == "random") {
        let seed = fresh_seed();
        tell(format_args!("seed {seed}"));
        return Ok(seed);
    }
    Ok(args.number("--seed", 0..=u64::MAX)?.unwrap_or(0))
}

pub fn time_limit(args: &Args) -> Result<Option<Duration>, Failure> {
    let read = |text: &str| {
        let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
        seconds.map(Duration::from_secs_f64).ok_or_else(|| {
            Failure::Usage(format!(
                "--time-limit needs seconds above 0 and up to 1000000, not {}",
                quote(text)
            ))
        })
    };
    args.text("--time-limit").as_deref().map(read).transpose()
}

/// What `--time-limit` asks of a search.
pub fn control(args: &Args) -> Result<Control<'static>, Failure> {
    Ok(time_limit(args)?.into_iter().fold(Control::default(), Control::with_time_limit))
}

pub fn required(args: &Args, flag: &str) -> Result<String, Failure> {
    let missing = || Failure::Usage(format!("give the cards with {flag} CARDS"));
    args.text(flag).map(String::from).ok_or_else(missing)
}

pub fn no_table(game: Game) -> String {
    format!("no {game} table is embedded; run cardbase-gen and build again, or use --tables")
}
