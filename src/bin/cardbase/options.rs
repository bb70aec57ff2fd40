//! The options that several commands share.

use std::time::Duration;

use cardbase::games::{Solvable, fresh_seed};
use cardbase::{Control, Game, Solver, Tables};

use crate::flag::{LIVE, SEED, TABLES, TIME_LIMIT};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{shown, tell};
use crate::shell::quote::quote;
use crate::shell::syntax::{self, Flag};

/// A command, whose parts each do it for one game.
pub type Syntax = syntax::Syntax<fn(&Args) -> Result<(), Failure>>;

pub fn tables(args: &Args) -> Result<Option<Tables>, Failure> {
    match args.folder(TABLES)? {
        Some(path) if path.is_file() => Err(Failure::Fault(format!(
            "{}: cannot read it as a folder; give --tables the folder that holds the file",
            shown(path)
        ))),
        folder => Ok(folder.map(Tables::open).transpose()?),
    }
}

pub fn solver_of<G: Solvable>(tables: Option<Tables>) -> Result<Solver<'static, G>, Failure> {
    Ok(tables.map_or_else(|| Ok(Solver::embedded()), Solver::owning)?)
}

/// The solver that `--tables`, `--live` and `--threads` ask for.
pub fn solver<G: Solvable>(args: &Args) -> Result<Solver<'static, G>, Failure> {
    // Even where no table is read, a bad one is an error.
    let tables = tables(args)?;
    let solver = if args.has(LIVE) { Solver::live() } else { solver_of(tables)? };
    Ok(args.threads()?.into_iter().fold(solver, Solver::with_threads))
}

/// A seed that is asked for as `random` is printed, so call this once.
pub fn seed(args: &Args) -> Result<u64, Failure> {
    if args.text(SEED).is_some_and(|seed| seed == "random") {
        let seed = fresh_seed();
        tell(format_args!("seed {seed}"));
        return Ok(seed);
    }
    Ok(args.number(SEED, 0..=u64::MAX)?.unwrap_or(0))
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
    args.text(TIME_LIMIT).as_deref().map(read).transpose()
}

/// What `--time-limit` asks of a search.
pub fn control(args: &Args) -> Result<Control<'static>, Failure> {
    Ok(time_limit(args)?.into_iter().fold(Control::default(), Control::with_time_limit))
}

pub fn required(args: &Args, flag: Flag) -> Result<String, Failure> {
    let missing = || Failure::Usage(format!("give the cards with {} CARDS", flag.name));
    args.text(flag).map(String::from).ok_or_else(missing)
}

pub fn no_table(game: Game) -> String {
    format!("no {game} table is embedded; run cardbase-gen and build again, or use --tables")
}
