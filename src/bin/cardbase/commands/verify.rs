//! `cardbase verify`.

use cardbase::games::{Job, dispatch};
use cardbase::{Game, Mismatch, Report, Selection, TableInfo, Work};

use super::info;
use crate::games::GameCli;
use crate::options::{self, Solvers};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{require_memory, say, shown, tell};
use crate::shell::progress::Progress;
use crate::shell::syntax::{Operands, Syntax};

pub const SYNTAX: Syntax = Syntax {
    help: "\
Checks every entry of the tables against the rules of the game.

Usage: cardbase verify [seven|orko|whist] [OPTIONS]

  --live        Search every entry with no table. That takes far longer than
                the default, which builds on the entries already checked
  --sample N    Search only N random entries of each table, with no table
  --seed S      Choose another sample: a number, or random (default: 0)
  --threads N   Use N threads (default: all cores)
  --tables DIR  Use the tables in DIR

The exit status is 1 if an entry is wrong. The first ten are shown.

Example:
  cardbase verify --sample 100000",
    operands: Operands::One,
};

/// For the list of a table's entries, and one thread with the smallest cache.
const LEAST_MEMORY: usize = 10_000_000;

pub fn run(args: &Args) -> Result<(), Failure> {
    let (only, work, seed) = (args.game()?, args.work()?, options::seed(args)?);
    let sample = args.number("--sample", 1..=u64::MAX)?;
    // A sample as large as the table takes all of it.
    let sample = sample.or(args.has("--live").then_some(u64::MAX));
    let selection = sample.map_or(Selection::All, |count| Selection::Random { count, seed });
    let solvers = Solvers::open(args)?.with_tables();
    require_memory(LEAST_MEMORY, "verifying")?;
    let mut tables = Vec::new();
    for &game in Game::ALL {
        let info = info::describe(&solvers, game)?;
        tables.extend(only.is_none_or(|only| only == game).then_some((game, info)));
    }
    if args.has("--tables") {
        name_the_tables(tables.iter().filter_map(|(_, info)| info.as_ref()));
    }

    let (mut faults, mut printed) = (Vec::new(), Ok(()));
    for (game, _) in tables {
        let Some((report, text)) = dispatch(game, Verify { solvers: &solvers, selection, work })?
        else {
            faults.push(options::no_table(game));
            continue;
        };
        if report.wrong > 0 {
            faults.push(format!("the {game} table disagrees with live search"));
        }
        printed = printed.and_then(|()| say(text));
    }
    // A closed pipe must not turn a wrong table into success.
    if faults.is_empty() { printed } else { Err(Failure::Fault(faults.join("; "))) }
}

/// Says so if a folder that lacks a file makes an embedded table stand in for it.
fn name_the_tables<'a>(tables: impl Iterator<Item = &'a TableInfo> + Clone) {
    let name = |TableInfo { game, path, .. }: &TableInfo| match path {
        Some(path) => shown(path),
        None => format!("the embedded {game} table (the folder has no {game}.bin)"),
    };
    if tables.clone().any(|info| info.path.is_none()) {
        tell(format_args!("checking {}", tables.map(name).collect::<Vec<_>>().join(" and ")));
    }
}

struct Verify<'a> {
    solvers: &'a Solvers<'a>,
    selection: Selection,
    work: Work<'a>,
}

/// A report and its text, if the game has a table.
type Verified = Result<Option<(Report, String)>, Failure>;

impl<G: GameCli> Job<G, Verified> for Verify<'_> {
    fn run(self) -> Verified {
        let progress = Progress::new(format!("verifying {}", G::GAME));
        let show = |fraction| progress.show_fraction(fraction);
        let report =
            self.solvers.get::<G>()?.verify(self.selection, self.work.with_progress(&show));
        Ok(report.map(|report| (report.clone(), text::<G>(&report))))
    }
}

fn text<G: GameCli>(report: &Report) -> String {
    let (game, mut text) = (G::GAME, String::new());
    for Mismatch { case, table, live, minimax, .. } in &report.examples {
        let table = table.as_deref().unwrap_or("nothing");
        let others = match minimax {
            Some(minimax) => format!(", live search {live} and plain minimax {minimax}"),
            None => format!(" and live search {live}"),
        };
        text +=
            &format!("{game}: the table says {table}{others} for\n  {}\n", G::command_for(case));
    }
    let verdict = match report.wrong {
        0 => "all agree with live search".into(),
        wrong => format!("{wrong} wrong"),
    };
    format!("{text}{game}: {} entries checked, {verdict}", report.checked)
}
