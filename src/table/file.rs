//! A freshly generated table, and how it reaches the disk whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, process};

use super::error::TableError;
use super::fault::TableFault;
use super::format::{self, CoverageWords};
use super::game::Game;

/// A table that the generator has made, ready to be saved.
pub struct TableFile {
    game: Game,
    bytes: Vec<u8>,
}

impl TableFile {
    pub(crate) fn new(game: Game, coverage: CoverageWords, payload: &[u8]) -> Self {
        Self { game, bytes: format::encode(game, coverage, payload) }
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
    ///
    /// # Errors
    ///
    /// The file is missing, damaged or different.
    pub fn check(&self, folder: impl AsRef<Path>) -> Result<PathBuf, TableError> {
        let path = folder.as_ref().join(self.game.file_name());
        match format::read(self.game, &path) {
            Ok(saved) if saved == self.bytes => Ok(path),
            Ok(_) => Err(TableError::new(&path, TableFault::Differs)),
            Err(fault) => Err(TableError::new(&path, fault)),
        }
    }

    fn replace(&self, folder: &Path, path: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let (draft, mut file) = self.create_draft(folder)?;
        let written = file.write_all(&self.bytes).and_then(|()| file.sync_all());
        drop(file);
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        })
    }

    /// A new file that no other generator writes to, under a name that no reader opens.
    fn create_draft(&self, folder: &Path) -> io::Result<(PathBuf, File)> {
        let mut attempt = 0u64;
        loop {
            let draft = folder.join(format!(".{}.{}.{attempt}.draft", self.game, process::id()));
            match File::create_new(&draft) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
                created => return Ok((draft, created?)),
            }
        }
    }
}

impl fmt::Debug for TableFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "TableFile({}, {} bytes)", self.game, self.bytes.len())
    }
}
