//! A freshly generated table, and how it reaches the disk whole or not at all.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::draft;
use super::error::TableError;
use super::fault::TableFault;
use super::format::{self, CoverageWords};
use super::game::Game;
use crate::base::work::Work;

/// A table that the generator has made, ready to be saved.
pub struct TableFile {
    game: Game,
    bytes: Vec<u8>,
    pub(crate) older_format: Option<OlderFormat>,
}

/// How to compare a table with a file of format 1, which is no longer written.
pub struct OlderFormat {
    /// What the same request covered in that format.
    pub coverage: CoverageWords,
    /// Whether an old payload has the values of a new one.
    pub agrees: fn([&[u8]; 2], CoverageWords, Work) -> bool,
    pub threads: NonZeroUsize,
}

impl TableFile {
    pub(crate) fn new(game: Game, coverage: CoverageWords, payload: &[u8]) -> Self {
        Self { game, bytes: format::encode(game, coverage, payload), older_format: None }
    }

    /// The bytes of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Saves the table in `folder`, which is created if need be, and returns the file's path.
    ///
    /// A reader sees the old file or the new one, whenever the process dies.
    ///
    /// # Errors
    ///
    /// The file cannot be written. Any old file is then left as it was.
    pub fn save(&self, folder: impl AsRef<Path>) -> Result<PathBuf, TableError> {
        let path = folder.as_ref().join(self.game.file_name());
        match self.replace(folder.as_ref(), &path) {
            Ok(()) => Ok(path),
            Err(error) => Err(TableError::new(&path, TableFault::Write(error))),
        }
    }

    /// Compares the table with the game's file in `folder`, and returns that file's path.
    /// A file of an earlier format passes if it has the values that the same request gave then.
    ///
    /// # Errors
    ///
    /// The file is missing, damaged or different.
    pub fn check(&self, folder: impl AsRef<Path>) -> Result<PathBuf, TableError> {
        let path = folder.as_ref().join(self.game.file_name());
        match format::read(self.game, &path) {
            Ok(saved) if saved == self.bytes || self.equals_in_format_1(&saved).is_some() => {
                Ok(path)
            }
            Ok(_) => Err(TableError::new(&path, TableFault::Differs)),
            Err(fault) => Err(TableError::new(&path, fault)),
        }
    }

    fn equals_in_format_1(&self, saved: &[u8]) -> Option<()> {
        let OlderFormat { coverage, agrees, threads } = *self.older_format.as_ref()?;
        let (saved, new) = (format::decode(saved).ok()?, format::decode(&self.bytes).ok()?);
        let is_comparable = saved.header.version == 1 && saved.header.coverage == coverage;
        let work = Work::default().with_threads(threads);
        (is_comparable && agrees([saved.payload, new.payload], coverage, work)).then_some(())
    }

    fn replace(&self, folder: &Path, path: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let (draft, mut file) = draft::create(folder, self.game)?;
        let written = file.write_all(&self.bytes).and_then(|()| file.sync_all());
        drop(file);
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        })
    }
}

/// Makes sure that a table can be saved in `folder`, before the work of making it, and clears
/// the folder of dead drafts.
pub fn prepare_folder(folder: &Path, game: Game) -> Result<(), TableError> {
    let path = folder.join(game.file_name());
    let trial = match path.symlink_metadata() {
        Ok(facts) if facts.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => draft::create(folder, game).and_then(|(draft, _)| fs::remove_file(draft)),
    };
    draft::remove_dead(folder);
    trial.map_err(|error| TableError::new(&path, TableFault::Write(error)))
}

impl fmt::Debug for TableFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "TableFile({}, {} bytes)", self.game, self.bytes.len())
    }
}
