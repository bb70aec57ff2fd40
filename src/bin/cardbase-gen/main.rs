//! The generator: solves the games and writes their tables.

mod covering;
#[path = "../shell/mod.rs"]
mod shell;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use cardbase::games::{Job, dispatch, prepare_folder};
use cardbase::{Game, Solver, TableError, TableFault, Tables, Work};
use covering::Covering;
use shell::args::Args;
use shell::failure::Failure;
use shell::output::{require_memory, shown};
use shell::progress::Progress;
use shell::syntax::{Operands, Syntax};

const SYNTAX: Syntax = Syntax {
    help: "\
Solves every state of a game, or of all three, and writes the tables.

Usage: cardbase-gen [seven|orko|whist] [OPTIONS]

  --out DIR      The folder for the files, GAME.bin (default: tables)
  --check        Write nothing, and fail if the files there differ
  --threads N    Use N threads (default: all cores); the bytes are the same
  -h, --help     Show this help
  -V, --version  Show the version
seven:
  --deck COUNTS  Cover every part of this deck, faces first
                 (default: \"12 4 4 4 4 4 4 4\")
orko:
  --endgame K    Besides the 20-card game, cover every position of at most
                 K tricks with up to 13 values a colour (default: 12)
whist:
  --endgame K    Cover every ending of at most K tricks (default: 13)

A table that would take over 1 GB of memory to make is refused.

Examples:
  cardbase-gen seven --check
  cardbase-gen orko --endgame 13 --out big
  cardbase-gen whist --endgame 10 --out small",
    operands: Operands::One,
};

fn main() -> ExitCode {
    shell::output::exit_status(run(), None)
}

fn run() -> Result<(), Failure> {
    let args = Args::parse(&SYNTAX, env::args_os().skip(1))?;
    let only = args.game()?;
    let folder = args.folder("--out")?.unwrap_or(Path::new("tables"));
    let request =
        Request { args: &args, only, folder, check: args.has("--check"), work: args.work()? };

    // Whatever can be refused is refused before any work starts.
    let plans = Game::ALL.iter().filter_map(|&game| dispatch(game, request).transpose());
    let plans: Vec<Plan> = plans.collect::<Result<_, _>>()?;
    for plan in &plans {
        require_memory(plan.memory, &format!("solving {}", plan.game))?;
    }
    if !request.check {
        fs::create_dir_all(folder).map_err(|error| {
            Failure::Fault(format!("{}: cannot make the folder: {error}", shown(folder)))
        })?;
        plans.iter().try_for_each(|plan| prepare_folder(folder, plan.game))?;
    }

    let mut lines = Vec::new();
    let made = plans.iter().try_for_each(|plan| (plan.make)().map(|line| lines.push(line)));
    // Printing comes last, so that a closed pipe cannot cut the work short and look like success.
    made.and(lines.iter().try_for_each(shell::output::say))
}

#[derive(Clone, Copy)]
struct Request<'a> {
    args: &'a Args,
    only: Option<Game>,
    folder: &'a Path,
    check: bool,
    work: Work<'a>,
}

/// One table to make or to check.
struct Plan<'a> {
    game: Game,
    memory: usize,
    /// Does the work, and gives the line to print.
    make: Box<dyn Fn() -> Result<String, Failure> + 'a>,
}

impl<'a, G: Covering> Job<G, Result<Option<Plan<'a>>, Failure>> for Request<'a> {
    fn run(self) -> Result<Option<Plan<'a>>, Failure> {
        if self.only.is_some_and(|only| only != G::GAME) || self.is_from_before(G::GAME) {
            return Ok(None);
        }
        let coverage = G::asked(self.args)?.unwrap_or_default();
        let make = Box::new(move || self.make::<G>(coverage));
        Ok(Some(Plan { game: G::GAME, memory: G::memory_to_generate(coverage), make }))
    }
}

impl Request<'_> {
    /// Whether this checks a folder of a release that did not have the game.
    fn is_from_before(self, game: Game) -> bool {
        let is_absent = || self.folder.join(format!("{game}.bin")).symlink_metadata().is_err();
        game == Game::Whist && self.check && self.only.is_none() && is_absent()
    }

    fn make<G: Covering>(self, coverage: G::Coverage) -> Result<String, Failure> {
        let doing = format!("solving {}", G::GAME);
        // The threads of an earlier game keep some of their memory.
        require_memory(G::memory_to_generate(coverage), &doing)?;
        let progress = Progress::new(doing);
        let show = |fraction| progress.show_fraction(fraction);
        let file = G::generate(coverage, self.work.with_progress(&show));
        if !self.check {
            let path = file.save(self.folder)?;
            return Ok(format!("wrote {} ({} bytes)", shown(&path), file.bytes().len()));
        }
        match file.check(self.folder) {
            Ok(path) => Ok(format!("{} is up to date", shown(&path))),
            Err(error) => Err(self.other_coverage::<G>(&error, coverage).unwrap_or(error.into())),
        }
    }

    /// The better message for a sound file that differs because it covers something else.
    fn other_coverage<G: Covering>(
        self,
        error: &TableError,
        asked: G::Coverage,
    ) -> Option<Failure> {
        let TableFault::Differs = error.fault() else { return None };
        let saved = Solver::<G>::new(&Tables::open(self.folder).ok()?).ok()?.coverage()?;
        let (path, flag, value) = (shown(error.path()), G::FLAG, G::value(saved));
        (value != G::value(asked)).then(|| {
            Failure::Fault(format!(
                "{path}: differs: it covers {saved}, but the check is for {asked}; \
                 to check it, use {flag} {value}"
            ))
        })
    }
}
