//! The file that keeps a game. No file that the game did not write is ever replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use cardbase::request::Failure;
use cardbase::request::commands::PLAY;
use cardbase::request::grammar::Args;
use cardbase::request::grammar::flag::{LEVEL, MOVES, RESUME, SAMPLES, SCORE, SECOND, SEED};
use cardbase::request::reply::{GameState, Table, TrickTable};
use cardbase::whist::german::View;
use cardbase::{Draft, JudgeError};

use crate::shell::output::{PROGRAM, shown, tell};
use crate::terminal::within;

/// The comment that says how a record was dealt starts so.
const DEALT_BY: &str = "# cardbase play ";
/// No record is longer.
const MOST_BYTES: u64 = 1 << 16;

/// The flags with the deal and the moves of the game that `--resume` names, and that game's file.
pub fn resumed(mut args: Args) -> Result<(Args, Option<(Saved, View)>), Failure> {
    let Some(path) = args.path(RESUME)?.map(PathBuf::from) else { return Ok((args, None)) };
    args.forbid(&[SEED, MOVES, SECOND, SCORE], "--resume")?;
    let (mut saved, mut text, name) = (Saved::new(&path)?, String::new(), Some(path.as_os_str()));
    let read = File::open(&path).and_then(|file| file.take(MOST_BYTES).read_to_string(&mut text));
    read.map_err(|error| within(name, JudgeError::Read(error)))?;
    let view = View::read(text.as_bytes(), &|_, _| ()).map_err(|error| within(name, error))?;
    let words = text.lines().find_map(|line| Some(line.split_once(DEALT_BY)?.1.split_whitespace()));
    let dealt = words.and_then(|words| Args::parse(PROGRAM, &PLAY, words.map(Into::into)).ok());
    let cause =
        "--save did not write this record, so it has no deal to go on with; use advise or review";
    let dealt =
        dealt.filter(|it| it.has(SEED)).ok_or_else(|| within(name, Failure::Line(cause.into())))?;
    // Only the deal and the opponent come from the file, and a flag may ask for another opponent.
    let kept = [SEED, SECOND, SCORE, LEVEL, SAMPLES].map(|flag| flag.name);
    let kept = &kept[..if args.has(LEVEL) || args.has(SAMPLES) { 3 } else { 5 }];
    args.flags.extend(dealt.flags.into_iter().filter(|(name, _)| kept.contains(name)));
    args.flags
        .push((MOVES.name, String::from_iter(view.played().map(|it| format!("{it} "))).into()));
    saved.own = Some((path, text));
    Ok((args, Some((saved, view))))
}

pub struct Saved {
    asked: PathBuf,
    /// The file that the game has, and what it last held.
    pub own: Option<(PathBuf, String)>,
}

impl Saved {
    /// Refuses a pipe, a device and a folder.
    pub fn new(asked: &Path) -> Result<Self, Failure> {
        if asked.metadata().is_ok_and(|facts| !facts.is_file()) {
            return Err(Failure::Fault(format!("{}: is no ordinary file", shown(asked))));
        }
        Ok(Self { asked: asked.into(), own: None })
    }

    /// Keeps the user's record, under the words that deal the game.
    pub fn write(&mut self, words: &str, game: &GameState) -> Result<(), Failure> {
        let Table::Whist(TrickTable { record: Some(view), .. }) = &game.table else {
            return Ok(());
        };
        let text = format!("{DEALT_BY}{words}\n{view:#}\n");
        let written = self.replace(&text);
        let refusal =
            |error| Failure::Fault(format!("{}: cannot write: {error}", shown(&self.asked)));
        self.own = Some((written.map_err(refusal)?, text));
        Ok(())
    }

    fn replace(&self, text: &str) -> io::Result<PathBuf> {
        let folder =
            self.asked.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let draft = Draft::new(folder, text.as_bytes())?;
        let path = match &self.own {
            Some((path, last)) if path.is_file() && fs::read(path)? == last.as_bytes() => {
                path.clone()
            }
            _ => self.claim()?,
        };
        draft.replace(&path).map(|()| path)
    }

    /// Makes the first of `game.txt`, `game-2.txt` and so on that does not exist.
    fn claim(&self) -> io::Result<PathBuf> {
        let (mut path, mut number) = (self.asked.clone(), 1u64);
        while let Err(error) = File::create_new(&path) {
            if error.kind() != ErrorKind::AlreadyExists {
                return Err(error);
            }
            number += 1;
            let mut name = self.asked.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            name.extend(self.asked.extension().into_iter().flat_map(|end| [".".as_ref(), end]));
            path.set_file_name(name);
        }
        if number > 1 {
            tell(format_args!(
                "{} exists, so this game is saved as {}",
                shown(&self.asked),
                shown(&path)
            ));
        }
        Ok(path)
    }
}
