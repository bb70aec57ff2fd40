//! `cardbase info`.

use cardbase::games::{Job, Solvable, dispatch};
use cardbase::{Game, TableInfo, Tables};

use crate::flag::{JSON, TABLES};
use crate::json::Json;
use crate::options::{self, Syntax};
use crate::shell::args::{self, Args};
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown, tell};

pub const SYNTAX: Syntax = Syntax {
    about: "Describes each table: coverage, entries, bytes, format version and checksum.",
    usage: "info [OPTIONS]",
    flags: &[JSON, TABLES],
    notes: "Example:\n  cardbase info --json",
    ..Syntax::PLAIN
};

pub fn run(args: &Args) -> Result<(), Failure> {
    if let Some(word) = args.operand() {
        return Err(args::unexpected(word));
    }
    let files = options::tables(args)?;
    let mut tables = Vec::new();
    for &game in Game::ALL {
        match describe(&files, game)? {
            Some(info) => tables.push(info),
            None => tell(options::no_table(game)),
        }
    }
    if args.has(JSON) {
        return say(Json::object([("tables", Json::list(tables.iter().map(json)))]));
    }
    tables.iter().map(text).try_for_each(say)
}

/// Opens the game's table, if it has one, and describes it.
pub fn describe(files: &Option<Tables>, game: Game) -> Result<Option<TableInfo>, Failure> {
    struct Describe(Option<Tables>);
    impl<G: Solvable> Job<G, Result<Option<TableInfo>, Failure>> for Describe {
        fn run(self) -> Result<Option<TableInfo>, Failure> {
            Ok(options::solver_of::<G>(self.0)?.info())
        }
    }
    dispatch(game, Describe(files.clone()))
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
