//! The generator: solves the games and writes their tables.

#[path = "../shell/mod.rs"]
mod shell;

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use cardbase::request::grammar::flag::*;
use cardbase::request::grammar::{Args, Part, Syntax};
use cardbase::request::{Failure, Result};
use cardbase::tricks::{Coverage, TrickGame};
use cardbase::whist::german;
use cardbase::{
    Draft, Game, Solvable, Solver, TableFault, TableFile, Tables, Work, orko, seven, siete, whist,
};
use shell::output::{PROGRAM, fault, say, shown};
use shell::progress::Progress;

const OUT: Flag =
    Flag::word("--out", "DIR", "The folder for the files, GAME.bin (default: tables)");
const CHECK: Flag = Flag::switch("--check", "Write nothing, and fail if the files there differ");
const PARTS: Flag = DECK.about("Cover every part of this deck (default: 12 4 4 4 4 4 4 4)");
const ENDGAME: Flag = Flag::word("--endgame", "K", "Cover endings of up to K tricks (default: 13)");
const OF_ORKO: Flag =
    ENDGAME.about("Cover the 20-card game, and all of up to K tricks (default: 12)");
const NO_RANKS: Flag = RANKS.about("Not needed: the default table covers up to 6 ranks");
const ONE_SET: Flag = RULES.about("Cover just spanish or italian (default: both)");
const STEPS: Flag = Flag::word("--steps", "N", "Tune the policy for N steps (default: 32000)");
const ANY: &str = "[OPTIONS]";
const LEFT_OUT: &str =
    "german is left out, since tuning it takes many minutes; name it to include it";

/// Makes or checks one table in a folder, and gives a line to print.
type Plan = Box<dyn Fn(&Args, &Path) -> Result<String>>;

type Planner = fn(&Args) -> Result<Plan>;

const SYNTAX: Syntax<Planner> = Syntax {
    about: "Solves every state of a game, or of all but german, and writes the tables.",
    flags: &[
        OUT,
        CHECK,
        THREADS.about("Use N threads (default: all cores); the bytes are the same"),
    ],
    parts: &[
        Part::new(Game::Seven, seven, [ANY, "--check"], &[PARTS]),
        Part::new(Game::Orko, orko, [ANY, "--endgame 13 --out big"], &[OF_ORKO, NO_RANKS]),
        Part::new(
            Game::Whist,
            |it| tricks(it, whist::generate),
            [ANY, "--endgame 10 --out small"],
            &[ENDGAME],
        ),
        Part::new(
            Game::Siete,
            siete,
            [ANY, "--max-bet 10 --out ours"],
            &[ONE_SET, DOUBLE, SWAP, WILD, ROYAL, MAX_BET, SEEN],
        ),
        Part::new(Game::German, german, [ANY, "--steps 500 --out weak"], &[STEPS]),
    ],
    notes: "A table that would take over 1 GB of memory to make is refused.\n\
            -h or --help shows this help, and -V or --version the version.",
    ..Syntax::PLAIN
};

fn main() -> ExitCode {
    shell::output::exit_status(run(), "")
}

fn run() -> Result {
    let args = Args::parse(PROGRAM, &SYNTAX, env::args_os().skip(1))?;
    let (only, folder) = (args.game(Game::ALL)?, args.path(OUT)?.unwrap_or(Path::new("tables")));
    let parts = SYNTAX
        .parts
        .iter()
        .filter(|it| only.map_or(it.game != Game::German, |only| it.game == only));
    // Whatever can be refused is refused before any work starts.
    let plans: Vec<Plan> = parts.clone().map(|part| (part.run)(&args)).collect::<Result<_, _>>()?;
    args.work()?;
    if !args.has(CHECK) {
        fs::create_dir_all(folder)
            .map_err(|error| fault(folder, format!("cannot make the folder: {error}")))?;
        for path in parts.map(|part| folder.join(format!("{}.bin", part.game))) {
            let is_folder = path.symlink_metadata().is_ok_and(|facts| facts.is_dir());
            let trial = if is_folder {
                Err(io::ErrorKind::IsADirectory.into())
            } else {
                Draft::new(folder, &[])
            };
            trial.map_err(|error| fault(&path, format!("cannot write: {error}")))?;
        }
    }
    let mut lines = Vec::new();
    let made = plans.iter().try_for_each(|plan| plan(&args, folder).map(|line| lines.push(line)));
    lines.extend((only.is_none() && made.is_ok()).then(|| LEFT_OUT.into()));
    // Printing comes last, so that a closed pipe cannot cut the work short and look like success.
    made.and(lines.iter().try_for_each(say))
}

fn seven(args: &Args) -> Result<Plan> {
    let asked = args.parsed(DECK)?.map(seven::Coverage::new).transpose()?;
    Ok(plan::<seven::Seven>(asked, seven::generate, |it| format!("--deck \"{}\"", it.deck())))
}

fn orko(args: &Args) -> Result<Plan> {
    let advice = "no table is made for --ranks: the embedded one covers up to 6 ranks, and live search \
                  answers the rest, so just run cardbase orko --ranks N. --endgame sets a table's size";
    if args.has(RANKS) { Err(Failure::Usage(advice.into())) } else { tricks(args, orko::generate) }
}

fn tricks<G: TrickGame>(args: &Args, generate: fn(Coverage<G>, Work) -> TableFile) -> Result<Plan> {
    let asked = args.number(ENDGAME, 0..=26)?.map(Coverage::new).transpose()?;
    Ok(plan::<G>(asked, generate, |it| format!("--endgame {}", it.endgame())))
}

fn siete(args: &Args) -> Result<Plan> {
    Ok(plan::<siete::Siete>(
        args.rules()?.map(siete::Coverage::new),
        siete::generate,
        |it| match it.rules()[..] {
            [rules] => rules.to_string(),
            _ => "no flag for the rules".into(),
        },
    ))
}

fn german(args: &Args) -> Result<Plan> {
    let asked = args.number(STEPS, 1..=1_000_000)?.map(german::Coverage);
    Ok(plan::<german::German>(asked, german::generate, |it| format!("--steps {}", it.0)))
}

/// `flags` gives those that ask for a coverage.
fn plan<G: Solvable<Coverage: Display>>(
    asked: Option<G::Coverage>,
    generate: fn(G::Coverage, Work) -> TableFile,
    flags: fn(G::Coverage) -> String,
) -> Plan {
    let asked = asked.unwrap_or_default();
    Box::new(move |args, folder| {
        let progress = Progress::new(format!("solving {}", G::GAME));
        let file =
            generate(asked, args.work()?.with_progress(&|part| progress.show_fraction(part)));
        if !args.has(CHECK) {
            return Ok(format!(
                "wrote {} ({} bytes)",
                shown(file.save(folder)?),
                file.bytes().len()
            ));
        }
        let error = match file.check(folder) {
            Ok(path) => return Ok(format!("{} is up to date", shown(path))),
            Err(error) => error,
        };
        let saved =
            Tables::open(folder).and_then(Solver::<G>::owning).ok().and_then(|it| it.coverage());
        match (error.fault(), saved.filter(|&saved| flags(saved) != flags(asked))) {
            (TableFault::Differs, Some(saved)) => Err(fault(
                error.path(),
                format!(
                    "differs: it covers {saved}, but the check is for {asked}; to check it, use {}",
                    flags(saved)
                ),
            )),
            _ => Err(error.into()),
        }
    })
}
