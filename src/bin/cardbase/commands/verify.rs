//! `cardbase verify`.

use cardbase::games::{Job, dispatch};
use cardbase::{Game, Mismatch, Report, Selection, TableInfo, Tables, Work};

use super::info;
use crate::flag::{LIVE, SAMPLE, SEED, TABLES, THREADS};
use crate::games::VerifyCli;
use crate::options::{self, Syntax};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;

pub const SYNTAX: Syntax = Syntax {
    about: "Checks every entry of the tables against the rules of the game.",
    usage: "verify [seven|orko|whist|siete] [OPTIONS]",
    flags: &[
        LIVE.about("Search every entry with no table, which takes far longer"),
        SAMPLE.about("Search only N random entries of each table, with no table"),
        SEED,
        THREADS,
        TABLES,
    ],
    notes: "\
The exit status is 1 if an entry is wrong. The first ten are shown.

Example:
  cardbase verify --sample 100000",
    ..Syntax::PLAIN
};

pub fn run(args: &Args) -> Result<(), Failure> {
    let (only, work, seed) = (args.game(Game::ALL)?, args.work()?, options::seed(args)?);
    let sample = args.number(SAMPLE, 1..=u64::MAX)?;
    // A sample as large as the table takes all of it.
    let sample = sample.or(args.has(LIVE).then_some(u64::MAX));
    let selection = sample.map_or(Selection::All, |count| Selection::Random { count, seed });
    let files = options::tables(args)?;
    let mut tables = Vec::new();
    for &game in Game::ALL {
        let info = info::describe(&files, game)?;
        tables.extend(only.is_none_or(|only| only == game).then_some((game, info)));
    }
    if args.has(TABLES) {
        name_the_tables(tables.iter().filter_map(|(_, info)| info.as_ref()));
    }

    let (mut faults, mut printed) = (Vec::new(), Ok(()));
    for (game, _) in tables {
        let Some((fault, text)) = dispatch(game, Verify { files: files.clone(), selection, work })?
        else {
            faults.push(options::no_table(game));
            continue;
        };
        faults.extend(fault);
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
    files: Option<Tables>,
    selection: Selection,
    work: Work<'a>,
}

/// Any fault and the text of the report, if the game has a table.
type Verified = Result<Option<(Option<String>, String)>, Failure>;

impl<G: VerifyCli> Job<G, Verified> for Verify<'_> {
    fn run(self) -> Verified {
        let progress = Progress::new(format!("verifying {}", G::GAME));
        let show = |fraction| progress.show_fraction(fraction);
        let solver = options::solver_of::<G>(self.files)?;
        let checked = G::check(&solver, self.selection, self.work.with_progress(&show));
        Ok(checked.map(|(report, lines)| {
            let fault = || format!("the {} table disagrees with {}", G::GAME, G::SEARCH);
            ((report.wrong > 0).then(fault), lines + &text::<G>(&report, self.selection))
        }))
    }
}

fn text<G: VerifyCli>(report: &Report, selection: Selection) -> String {
    let (game, search, mut text) = (G::GAME, G::SEARCH, String::new());
    for Mismatch { case, table, live, minimax, .. } in &report.examples {
        let table = table.as_deref().unwrap_or("nothing");
        let others = match minimax {
            Some(minimax) => format!(", {search} {live} and plain minimax {minimax}"),
            None => format!(" and {search} {live}"),
        };
        text +=
            &format!("{game}: the table says {table}{others} for\n  {}\n", G::command_for(case));
    }
    let verdict = match report.wrong {
        0 if selection == Selection::All => format!("all agree with {}", G::METHOD),
        0 => format!("all agree with {search}"),
        wrong => format!("{wrong} wrong"),
    };
    format!("{text}{game}: {} entries checked, {verdict}", report.checked)
}
