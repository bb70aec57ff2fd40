//! The answers to `seven`, `orko` and `whist`, and `info`.

use super::context::{Request, Source, Streams};
use super::failure::Failure;
use super::grammar::flag::STATS;
use super::reply::{Info, Reply, TableFacts};
use crate::judge::{Input, Stats};
use crate::orko::Orko;
use crate::seven::Seven;
use crate::table::{Game, TableInfo};
use crate::whist::Whist;

fn cases<'a>(request: Request, source: Source<'a>) -> Input<Source<'a>> {
    let input = match source {
        Source::Typed(_) => Input::typed(source),
        _ => Input::new(source).with_file(Source::file),
    };
    input.on_title(request.on_title())
}

fn done(request: Request, Stats { from_table, from_search }: Stats) -> Result<Reply, Failure> {
    if request.args.has(STATS) {
        request.note(format_args!("{from_table} from the table, {from_search} from search"));
    }
    Ok(Reply::Written)
}

pub fn seven(request: Request, Streams { input, output }: Streams) -> Result<Reply, Failure> {
    done(request, request.solver::<Seven>()?.judge(cases(request, input), output)?)
}

pub fn orko(request: Request, Streams { input, output }: Streams) -> Result<Reply, Failure> {
    let (ranks, control, input) =
        (request.args.ranks()?, request.control()?, cases(request, input));
    done(request, request.solver::<Orko>()?.judge_with(ranks, control, input, output)?)
}

pub fn whist(request: Request, Streams { input, output }: Streams) -> Result<Reply, Failure> {
    let (control, input) = (request.control()?, cases(request, input));
    done(request, request.solver::<Whist>()?.answer_lines(control, input, output)?)
}

pub fn info(request: Request, _: Streams) -> Result<Reply, Failure> {
    let mut tables = Vec::new();
    for &game in Game::ALL {
        match request.solvers.info(game)? {
            Some(TableInfo {
                path, coverage, entries, bytes, format_version, checksum, ..
            }) => {
                let (path, checksum) =
                    (path.map(|it| it.display().to_string()), format!("{checksum:08x}"));
                tables.push(TableFacts {
                    game,
                    path,
                    coverage,
                    entries,
                    bytes,
                    format_version,
                    checksum,
                });
            }
            None if cfg!(feature = "tables") => request.note(Failure::NoTable(game)),
            None => return Err(Failure::NoTable(game)),
        }
    }
    Ok(Reply::Info(Info { tables }))
}
