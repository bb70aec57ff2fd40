//! The generator: solves the games and writes their tables.

mod covering;
#[path = "../shell/mod.rs"]
mod shell;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use cardbase::games::{Orko, Seven, Siete, Whist, prepare_folder};
use cardbase::{Game, Solver, TableError, TableFault, Tables, Work};
use covering::{Covering, DECK, ENDGAME};
use shell::args::Args;
use shell::failure::Failure;
use shell::house_rules::{DOUBLE, MAX_BET, RULES, SWAP, WILD};
use shell::name::Name;
use shell::output::shown;
use shell::progress::Progress;
use shell::syntax::{Flag, Part, Syntax, THREADS};

const OUT: Flag =
    Flag::word("--out", "DIR", "The folder for the files, GAME.bin (default: tables)");
const CHECK: Flag = Flag::switch("--check", "Write nothing, and fail if the files there differ");

type Planner = fn(Request) -> Result<Plan, Failure>;

const SYNTAX: Syntax<Planner> = Syntax {
    about: "Solves every state of a game, or of all if none is named, and writes the tables.",
    flags: &[
        OUT,
        CHECK,
        THREADS.about("Use N threads (default: all cores); the bytes are the same"),
    ],
    parts: &[
        Part {
            game: Name::Seven,
            run: plan::<Seven>,
            usage: ["[OPTIONS]", "--check"],
            flags: &[DECK],
        },
        Part {
            game: Name::Orko,
            run: plan::<Orko>,
            usage: ["[OPTIONS]", "--endgame 13 --out big"],
            flags: &[
                ENDGAME.about("Cover the 20-card game, and all of up to K tricks (default: 12)")
            ],
        },
        Part {
            game: Name::Whist,
            run: plan::<Whist>,
            usage: ["[OPTIONS]", "--endgame 10 --out small"],
            flags: &[ENDGAME],
        },
        Part {
            game: Name::Siete,
            run: plan::<Siete>,
            usage: ["[OPTIONS]", "--max-bet 10 --out ours"],
            flags: &[
                RULES.about("Cover just spanish or italian (default: both)"),
                DOUBLE,
                SWAP,
                WILD,
                MAX_BET,
            ],
        },
    ],
    notes: "A table that would take over 1 GB of memory to make is refused.\n\
            -h or --help shows this help, and -V or --version the version.",
    ..Syntax::PLAIN
};

fn main() -> ExitCode {
    shell::output::exit_status(run(), None)
}

fn run() -> Result<(), Failure> {
    let args = Args::parse(&SYNTAX, env::args_os().skip(1))?;
    let only = args.operand().map(|_| args.part(&SYNTAX)).transpose()?;
    let folder = args.folder(OUT)?.unwrap_or(Path::new("tables"));
    let request = Request { args: &args, folder, check: args.has(CHECK), work: args.work()? };

    // Whatever can be refused is refused before any work starts.
    let parts = only.map_or(SYNTAX.parts, std::slice::from_ref);
    let plans: Vec<Plan> =
        parts.iter().map(|part| (part.run)(request)).collect::<Result<_, _>>()?;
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
    folder: &'a Path,
    check: bool,
    work: Work<'a>,
}

/// One table to make or to check.
struct Plan<'a> {
    game: Game,
    /// Does the work, and gives a line to print.
    make: Box<dyn Fn() -> Result<String, Failure> + 'a>,
}

fn plan<G: Covering>(request: Request) -> Result<Plan, Failure> {
    let coverage = G::asked(request.args)?.unwrap_or_default();
    let make = Box::new(move || request.make::<G>(coverage));
    Ok(Plan { game: G::GAME, make })
}

impl Request<'_> {
    fn make<G: Covering>(self, coverage: G::Coverage) -> Result<String, Failure> {
        let progress = Progress::new(format!("solving {}", G::GAME));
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
        let (path, flags) = (shown(error.path()), G::flags(saved));
        (flags != G::flags(asked)).then(|| {
            Failure::Fault(format!(
                "{path}: differs: it covers {saved}, but the check is for {asked}; \
                 to check it, use {flags}"
            ))
        })
    }
}
