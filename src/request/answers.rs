//! The answers to `seven`, `orko` and `whist`, and `info`.

use std::io::Read;

use super::context::{Request, Streams};
use super::failure::{Failure, Result};
use super::grammar::flag::{CASES, STATS};
use super::reply::{Info, Reply};
use crate::judge::{Input, Stats};
use crate::orko::Orko;
use crate::seven::Seven;
use crate::table::Game;
use crate::whist::Whist;

fn cases<R: Read>(request: Request, mut input: Input<R>) -> Input<R> {
    input.is_echoed = request.args.has(CASES);
    input.on_title(request.on_title())
}

fn done(request: Request, stats: Stats) -> Result<Reply> {
    // A case that is written back is not answered.
    let Stats { from_table, from_search } =
        if request.args.has(CASES) { Stats::default() } else { stats };
    if request.args.has(STATS) {
        request.note(format_args!("{from_table} from the table, {from_search} from search"));
    }
    Ok(Reply::Written)
}

pub fn seven(request: Request, Streams { input, output, .. }: Streams) -> Result<Reply> {
    done(request, request.solver::<Seven>()?.judge(cases(request, input), output)?)
}

pub fn orko(request: Request, Streams { input, output, .. }: Streams) -> Result<Reply> {
    let (ranks, control, input) =
        (request.args.ranks()?, request.control()?, cases(request, input));
    done(request, request.solver::<Orko>()?.judge_with(ranks, control, input, output)?)
}

pub fn whist(request: Request, Streams { input, output, .. }: Streams) -> Result<Reply> {
    let (control, input) = (request.control()?, cases(request, input));
    done(request, request.solver::<Whist>()?.answer_lines(control, input, output)?)
}

pub fn info(request: Request, _: Streams) -> Result<Reply> {
    let mut tables = Vec::new();
    for &game in Game::ALL {
        match request.solvers.info(game)? {
            Some(info) => tables.push(info),
            None if cfg!(feature = "tables") => request.note(Failure::NoTable(game)),
            None => return Err(Failure::NoTable(game)),
        }
    }
    Ok(Reply::Info(Info { tables }))
}
