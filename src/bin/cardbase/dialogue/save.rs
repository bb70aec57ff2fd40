//! The file that keeps a game. No file that the game did not write is ever replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use cardbase::request::commands::{Command, PLAY};
use cardbase::request::grammar::flag::{FINISH, LEVEL, MOVES, RIVAL, SAMPLES, SCORE, SECOND, SEED};
use cardbase::request::grammar::{Args, Flag};
use cardbase::request::{Failure, Result};
use cardbase::whist::german::View;
use cardbase::{Draft, JudgeError};

use crate::shell::output::{PROGRAM, fault, shown, tell};
use crate::terminal::within;
use cardbase::text::joined;

pub const SAVE: Flag = Flag::word("--save", "FILE", "Keep your record in FILE, for review");
pub const RESUME: Flag = Flag::word("--resume", "FILE", "Go on with a game that --save wrote");
/// `play`, with the files of German whist.
pub const SYNTAX: Command = {
    let [seven, orko, whist, siete, german] = *PLAY.parts else { panic!("there are five games") };
    let flags = &[LEVEL, SAMPLES, SCORE, SECOND, RIVAL, FINISH, SAVE, RESUME];
    Command { parts: &[seven, orko, whist, siete, german.with_flags(flags)], ..PLAY }
};

/// The comment that says how a record was dealt starts so.
const DEALT_BY: &str = "# cardbase play ";
/// No record is longer.
const MOST_BYTES: u64 = 1 << 20;

pub struct Saved {
    asked: PathBuf,
    /// The file that the game has, and what it last held.
    pub own: Option<(PathBuf, Vec<u8>)>,
    /// The record of a game that is resumed.
    pub resumed: Option<(PathBuf, View)>,
    /// The titles and comments that its user has added, each with the number of parts before it.
    remarks: Vec<(usize, Vec<u8>)>,
}

impl Saved {
    /// The file that the flags name, if any. `--resume` adds the flags that deal its game.
    pub fn asked(args: &mut Args) -> Result<Option<Self>> {
        let save = args.path(SAVE)?.map(Self::new).transpose()?;
        let Some(path) = args.path(RESUME)?.map(PathBuf::from) else { return Ok(save) };
        args.forbid(&[SEED, MOVES, SECOND, SCORE], "--resume")?;
        let mut saved = Self::new(&path)?;
        saved.resume(args).map_err(|failure| within(Some(path.as_ref()), failure))?;
        Ok(Some(match save {
            Some(Self { asked, own, .. }) => Self { asked, own, ..saved },
            None => saved,
        }))
    }

    /// Refuses a pipe, a device and a folder.
    fn new(asked: &Path) -> Result<Self> {
        if asked.metadata().is_ok_and(|facts| !facts.is_file()) {
            return Err(fault(asked, "is no ordinary file"));
        }
        Ok(Self { asked: asked.into(), own: None, resumed: None, remarks: Vec::new() })
    }

    fn resume(&mut self, args: &mut Args) -> Result {
        let (mut bytes, titles) = (Vec::new(), std::cell::RefCell::new(Vec::new()));
        let read =
            File::open(&self.asked).and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes));
        read.map_err(JudgeError::Read)?;
        let view = View::read(&bytes[..], &|_, it| titles.borrow_mut().push(it.to_owned()))?;
        self.resumed = Some((self.asked.clone(), view));
        let (mut dealt, mut parts) = (None, 0);
        for line in bytes.split(|byte| b"\r\n".contains(byte)) {
            let comment = line.iter().position(|&byte| byte == b'#').unwrap_or(line.len());
            let [text, rest] = [&line[..comment], &line[comment..]].map(String::from_utf8_lossy);
            let is_title = titles.borrow().iter().any(|title| text.trim().ends_with(title));
            parts += usize::from(!is_title && text.contains(char::is_alphanumeric));
            let words = joined(rest.split_whitespace(), " ");
            let words = words.strip_prefix(DEALT_BY).filter(|_| dealt.is_none());
            match words.map(|it| Args::parse(PROGRAM, &PLAY, it.split(' ').map(Into::into))) {
                Some(Ok(flags)) => dealt = Some(flags),
                _ if is_title => self.remarks.push((0, line.into())),
                _ if comment < line.len() => self.remarks.push((parts, line[comment..].into())),
                _ => {}
            }
        }
        let cause = "--save did not write this record, so it has no deal to go on with; use advise or review";
        let dealt = dealt.filter(|it| it.has(SEED)).ok_or(Failure::Line(cause.into()))?;
        // Only the deal and the opponent come from the file, and a flag may ask for another opponent.
        let kept = [SEED, SECOND, SCORE, LEVEL, SAMPLES].map(|flag| flag.name);
        let kept = &kept[..if args.has(LEVEL) || args.has(SAMPLES) { 3 } else { 5 }];
        args.flags.extend(dealt.flags.into_iter().filter(|(name, _)| kept.contains(name)));
        self.own = Some((self.asked.clone(), bytes));
        Ok(())
    }

    pub fn for_next_game(self) -> Self {
        Self { own: None, resumed: None, remarks: Vec::new(), ..self }
    }

    /// Keeps the user's record, under the words that deal the game.
    pub fn write(&mut self, words: &str, view: &View) -> Result {
        let record = format!("{DEALT_BY}{words}\n{view:#}");
        let mut lines = Vec::from_iter(record.lines().map(str::as_bytes).enumerate());
        lines.extend(self.remarks.iter().map(|(parts, remark)| (*parts, &remark[..])));
        lines.sort_by_key(|&(parts, _)| parts);
        let bytes = Vec::from_iter(lines.into_iter().flat_map(|(_, it)| [it, b"\n"].concat()));
        let refusal = |it| fault(&self.asked, format!("cannot write: {it}"));
        self.own = Some((self.replace(&bytes).map_err(refusal)?, bytes));
        Ok(())
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let is_ours = |(path, last): &&(PathBuf, Vec<u8>)| {
            path.is_file() && fs::read(path).is_ok_and(|it| it == *last)
        };
        // A link stays one, so it is the file behind it that is replaced.
        let own = self.own.as_ref().filter(is_ours).map(|(path, _)| path);
        let real = own.map(fs::canonicalize).transpose()?;
        let folder =
            real.as_ref().unwrap_or(&self.asked).parent().filter(|it| *it != Path::new(""));
        let draft = Draft::new(folder.unwrap_or(Path::new(".")), bytes)?;
        let path = own.cloned().map_or_else(|| self.claim(), Ok)?;
        draft.replace(real.as_ref().unwrap_or(&path)).map(|()| path)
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
