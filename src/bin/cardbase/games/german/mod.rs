//! German whist's side of the command line.

mod session;

use cardbase::games::cards_in;
use cardbase::whist::Solver;
use cardbase::whist::german::{Player, Score, View};

use self::session::{GermanSession, Setting};
use crate::dialogue::batch::{self, Adviser, Refusal};
use crate::flag::{BATCH, LEVEL, RECORD, SAMPLES, SAVE, SCORE, SECOND};
use crate::json::Json;
use crate::screens::german::{advice, review};
use crate::screens::screen;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;
use crate::source::{Source, note_title};
use crate::{dialogue, options};

fn score(args: &Args) -> Result<Score, Failure> {
    Ok(args.choice(SCORE, &[Score::Last, Score::All])?.unwrap_or_default())
}

fn samples(args: &Args) -> Result<u32, Failure> {
    if let Some(samples) = args.number(SAMPLES, 1..=Player::MOST_SAMPLES)? {
        return args.forbid(&[LEVEL], "--samples").map(|()| samples);
    }
    let level = args.choice(LEVEL, &Player::LEVELS.map(|(name, _)| name))?;
    Ok(Player::LEVELS
        .into_iter()
        .find(|&(name, _)| Some(name) == level)
        .map_or(Player::SAMPLES, |it| it.1))
}

fn player<'a>(args: &Args, solver: &'a Solver) -> Result<Player<'a>, Failure> {
    let player = Player::new(solver).with_score(score(args)?).with_samples(samples(args)?)?;
    Ok(player.with_seed(options::seed(args)?))
}

pub fn advise(args: &Args) -> Result<(), Failure> {
    let solver = options::solver(args)?;
    let player = player(args, &solver)?;
    if args.has(BATCH) {
        return args.forbid(&[RECORD], "--batch").and_then(|()| batch::answer(args, &player));
    }
    let (view, score) = record(args)?;
    let advice = player.advise(&view)?;
    say(screen(args, || advice::json(&advice), || advice::text(&view, score, &advice)))
}

pub fn review(args: &Args) -> Result<(), Failure> {
    let solver = options::solver(args)?;
    let (player, (view, score)) = (player(args, &solver)?, record(args)?);
    let plays = player.review(&view);
    say(screen(args, || review::json(&view, &plays), || review::text(&view, score, &plays, true)))
}

fn record(args: &Args) -> Result<(View, Score), Failure> {
    let (source, score) = (Source::new(args.rest().first()), score(args)?);
    let view = match args.text(RECORD) {
        Some(record) => args.forbid_rest().and_then(|()| Ok(record.parse()?))?,
        None => {
            let file = source.open().map_err(|error| source.unreadable(&error))?;
            View::read(file, &note_title).map_err(|error| source.failure(error))?
        }
    };
    if let Some(own) = view.score().filter(|&own| own != score) {
        args.forbid(&[SCORE], format_args!("a record that says \"score {own}\""))?;
    }
    let score = view.score().unwrap_or(score);
    Ok((view, score))
}

pub fn play(args: &Args) -> Result<(), Failure> {
    let (solver, score, samples) = (options::solver(args)?, score(args)?, samples(args)?);
    let adviser = Player::new(&solver).with_score(score);
    let flags = [LEVEL, SAMPLES, SCORE]
        .into_iter()
        .filter_map(|flag| Some(format!(" {} {}", flag.name, args.text(flag)?.trim())));
    let setting = Setting {
        opponent: adviser.with_samples(samples)?,
        adviser: adviser.with_samples(samples.max(Player::SAMPLES))?,
        score,
        is_second: args.has(SECOND),
        save: args.path(SAVE, "a file")?,
        flags: flags.collect(),
    };
    dialogue::play(args, |deal| GermanSession::new(&setting, deal))
}

impl Adviser for Player<'_> {
    fn lines_per_job(&self) -> usize {
        1
    }

    fn may_be_position(&self, line: &str) -> bool {
        cards_in(line) >= 5
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let advice = line.parse().and_then(|view| Player::advise(self, &view));
        Ok(advice::json(&advice.map_err(Refusal::State)?))
    }
}
