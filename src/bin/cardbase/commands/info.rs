//! `cardbase info`.

use cardbase::games::{Job, dispatch};
use cardbase::{Game, TableInfo};

use crate::games::GameCli;
use crate::json::Json;
use crate::options::{self, Solvers};
use crate::shell::args::{self, Args};
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown, tell};
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Describes each table: coverage, entries, bytes, format version and checksum.

Usage: cardbase info [OPTIONS]

  --json        Write JSON
  --tables DIR  Use the tables in DIR

Example:
  cardbase info --json",
    operands: Operands::One,
};

pub fn run(args: &Args) -> Result<(), Failure> {
    if let Some(word) = args.operand() {
        return Err(args::unexpected(word));
    }
    let solvers = Solvers::open(args)?;
    let mut tables = Vec::new();
    for &game in Game::ALL {
        match describe(&solvers, game)? {
            Some(info) => tables.push(info),
            None => tell(options::no_table(game)),
        }
    }
    if args.has("--json") {
        return say(Json::object([("tables", Json::list(tables.iter().map(json)))]));
    }
    tables.iter().map(text).try_for_each(say)
}

/// Opens the game's table, if it has one, and describes it.
pub fn describe(solvers: &Solvers, game: Game) -> Result<Option<TableInfo>, Failure> {
    struct Describe<'a>(&'a Solvers<'a>);
    impl<G: GameCli> Job<G, Result<Option<TableInfo>, Failure>> for Describe<'_> {
        fn run(self) -> Result<Option<TableInfo>, Failure> {
            Ok(self.0.get::<G>()?.info())
        }
    }
    dispatch(game, Describe(solvers))
}

fn text(info: &TableInfo) -> String {
    let TableInfo { game, coverage, entries, bytes, format_version, checksum, .. } = info;
    let source = info.path.as_ref().map_or("embedded".into(), shown);
    format!(
        "{game} ({source})
  covers    {coverage}
  entries   {entries}
  bytes     {bytes}
  format    {format_version}
  checksum  {checksum:08x}"
    )
}

fn json(info: &TableInfo) -> Json {
    Json::object([
        ("game", Json::text(info.game)),
        ("path", info.path.as_ref().map_or(Json::null(), |path| Json::text(path.display()))),
        ("coverage", Json::text(&info.coverage)),
        ("entries", Json::number(info.entries)),
        ("bytes", Json::number(info.bytes)),
        ("format_version", Json::number(info.format_version)),
        ("checksum", Json::text(format_args!("{:08x}", info.checksum))),
    ])
}
