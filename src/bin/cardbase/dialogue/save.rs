//! The file that keeps a game. No file that the game did not write is ever replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use cardbase::Draft;

use crate::shell::failure::Failure;
use crate::shell::output::{shown, tell};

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

    pub fn write(&mut self, text: String) -> Result<(), Failure> {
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
