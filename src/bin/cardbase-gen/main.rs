//! The generator: solves the games and writes their tables.

#[path = "../shell/mod.rs"]
mod shell;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use cardbase::{Game, TableFile, Work, orko, seven};
use shell::args::{Args, Syntax};
use shell::failure::Failure;
use shell::progress::Progress;
use shell::quote::printable;

const SYNTAX: Syntax = Syntax {
    help: "\
Solves every state of a game, or of both, and writes the tables.

Usage: cardbase-gen [seven|orko] [OPTIONS]

  --out DIR      The folder for seven.bin and orko.bin (default: tables)
  --check        Write nothing, and fail if the files there differ
  --threads N    Use N threads (default: all cores); the bytes are the same
  --deck COUNTS  seven: cover every part of this deck, faces first
                 (default: \"12 4 4 4 4 4 4 4\")
  --endgame K    orko: besides the 20-card game, cover every position of at
                 most K tricks with up to 13 values a colour (default: 8)
  -h, --help     Show this help
  -V, --version  Show the version

A table that would take over 1 GB of memory to make is refused.

Example:
  cardbase-gen orko --endgame 10 --out big
  cardbase orko --ranks 13 --tables big deals.in",
    flags: &["--out=", "--check", "--threads=", "--deck=", "--endgame="],
};

fn main() -> ExitCode {
    shell::exit_status(run())
}

fn run() -> Result<(), Failure> {
    let args = Args::parse(&SYNTAX, env::args_os().skip(1))?;
    let only = args.game()?;
    match only {
        Some(Game::Seven) => args.forbid(&["--endgame"], "seven")?,
        Some(_) => args.forbid(&["--deck"], "orko")?,
        None => {}
    }
    let folder = args.folder("--out")?.unwrap_or(Path::new("tables"));
    let (check, work) = (args.has("--check"), args.work()?);

    // Whatever can be refused is refused before any work starts.
    let endgame = args.number("--endgame", 0..=26)?.map(orko::Coverage::new).transpose()?;
    let deck = args.text("--deck").map(|counts| counts.parse()).transpose()?;
    let deck = deck.map(seven::Coverage::new).transpose()?;
    if !check {
        fs::create_dir_all(folder).map_err(|error| {
            Failure::Fault(format!("{}: cannot make the folder: {error}", shown(folder)))
        })?;
    }

    let mut lines = Vec::new();
    let mut make = |game: Game, generate: &dyn Fn(Work) -> TableFile| -> Result<(), Failure> {
        if only.is_none_or(|only| only == game) {
            let progress = Progress::new(format!("solving {game}"));
            let file = generate(work.with_progress(&|share| progress.show_share(share)));
            lines.push(if check {
                format!("{} is up to date", shown(&file.check(folder)?))
            } else {
                format!("wrote {} ({} bytes)", shown(&file.save(folder)?), file.bytes().len())
            });
        }
        Ok(())
    };
    let made = make(Game::Seven, &|work| seven::generate(deck.unwrap_or_default(), work))
        .and_then(|()| make(Game::Orko, &|work| orko::generate(endgame.unwrap_or_default(), work)));
    // Printing comes last, so that a closed pipe cannot cut the work short and look like success.
    made.and(lines.iter().try_for_each(shell::say))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
