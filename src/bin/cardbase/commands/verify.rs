//! `cardbase verify`.

use cardbase::request::grammar::Syntax;
use cardbase::request::grammar::flag::{LIVE, SAMPLE, SEED, TABLES, THREADS};
use cardbase::request::{Failure, Request};
use cardbase::siete::{self, Siete};
use cardbase::{Game, Mismatch, Report, Selection, TableInfo};

use crate::shell::output::{say, shown, tell};
use crate::shell::progress::Progress;
use crate::terminal::{Command, Terminal};
use cardbase::text::joined;

/// The weights of German whist are estimates, which no rule can check.
const GAMES: &[Game] = &[Game::Seven, Game::Orko, Game::Whist, Game::Siete];

pub const SYNTAX: Command = Syntax {
    about: "Checks every entry of the tables against the rules of the game.",
    name: "verify",
    whole: Some(("[seven|orko|whist|siete] [OPTIONS]", run)),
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

fn run(request @ Request { args, .. }: Request) -> Result<(), Failure> {
    let (only, work, seed) = (args.game(GAMES)?, args.work()?, request.seed()?);
    // A sample as large as the table takes all of it.
    let sample = args.number(SAMPLE, 1..=u64::MAX)?.or(args.has(LIVE).then_some(u64::MAX));
    let selection = sample.map_or(Selection::All, |count| Selection::Random { count, seed });
    let games = GAMES.iter().copied().filter(|&game| only.is_none_or(|only| only == game));
    // Here `--live` is about the method, and takes no table away.
    let with_tables = args.has(LIVE).then(|| Terminal::new(args.without(&[LIVE]))).transpose()?;
    let solvers = with_tables.as_ref().map_or(request.solvers, |it| it.request(&|_| ()).solvers);
    let mut tables = GAMES
        .iter()
        .filter_map(|&game| solvers.info(game).transpose())
        .collect::<Result<Vec<_>, _>>()?;
    tables.retain(|info| only.is_none_or(|only| only == info.game));
    if args.has(TABLES) && tables.iter().any(|info| info.path.is_none()) {
        tell(format_args!("checking {}", joined(tables.iter().map(name), " and ")));
    }

    let (mut faults, mut printed) = (Vec::new(), Ok(()));
    for game in games {
        let progress = Progress::new(format!("verifying {game}"));
        let report = solvers.verify(
            game,
            selection,
            work.with_progress(&|it| progress.show_fraction(it)),
        )?;
        drop(progress);
        let Some(report) = report else {
            faults.push(Failure::NoTable(game).to_string());
            continue;
        };
        let bounds =
            (game == Game::Siete && report.wrong == 0).then(|| solvers.get::<Siete>().map(bounds));
        let lines = bounds.transpose()?.unwrap_or_default() + &text(game, &report, selection);
        faults.extend(
            (report.wrong > 0).then(|| format!("the {game} table disagrees with {}", search(game))),
        );
        printed = printed.and_then(|()| say(lines));
    }
    // A closed pipe must not turn a wrong table into success.
    if faults.is_empty() { printed } else { Err(Failure::Fault(faults.join("; "))) }
}

fn name(TableInfo { game, path, .. }: &TableInfo) -> String {
    path.as_ref().map_or(format!("the embedded {game} table (the folder has no {game}.bin)"), shown)
}

fn search(game: Game) -> &'static str {
    if game == Game::Siete { "plain recursion" } else { "live search" }
}

/// Rounded outwards, so that they are bounds still.
fn bounds(solver: &siete::Solver) -> String {
    let line = |rules| {
        let siete::Bounds { low, high, .. } = solver.bounds(rules).ok()?;
        let (low, high) = ((low * 1e5).floor() / 1e5, (high * 1e5).ceil() / 1e5);
        Some(format!("siete {rules}: the player gains between {low:+.5} and {high:+.5} bets\n"))
    };
    solver.coverage().unwrap_or_default().rules().into_iter().filter_map(line).collect()
}

fn text(game: Game, report: &Report, selection: Selection) -> String {
    let (search, mut text) = (search(game), String::new());
    for Mismatch { case, table, live, minimax, .. } in &report.examples {
        let table = table.as_deref().unwrap_or("nothing");
        let others = match minimax {
            Some(minimax) => format!(", {search} {live} and plain minimax {minimax}"),
            None => format!(" and {search} {live}"),
        };
        // A case of siete is rules, and a position unless the bounds are wrong.
        let command = match (game, case.split_once(": ")) {
            (Game::Seven, _) => format!("echo \"{case}\" | cardbase seven"),
            (Game::Siete, Some((rules, line))) => {
                format!("echo \"{line}\" | cardbase advise siete --batch {rules}")
            }
            (Game::Siete, None) => format!("cardbase stats siete {case}"),
            _ => format!("cardbase advise {game} {case}"),
        };
        text += &format!("{game}: the table says {table}{others} for\n  {command}\n");
    }
    let verdict = match (report.wrong, game, selection) {
        (0, Game::Orko | Game::Whist, Selection::All) => {
            "all agree with the rules, by induction".into()
        }
        (0, ..) => format!("all agree with {search}"),
        (wrong, ..) => format!("{wrong} wrong"),
    };
    format!("{text}{game}: {} entries checked, {verdict}", report.checked)
}
