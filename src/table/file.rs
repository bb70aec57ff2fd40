//! A freshly generated table, and how it reaches the disk whole or not at all.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::error::TableError;
use super::fault::TableFault;
use super::format::{self, CoverageWords};
use super::game::Game;
use crate::base::Draft;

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
        let (folder, path) = (folder.as_ref(), folder.as_ref().join(self.game.file_name()));
        match fs::create_dir_all(folder)
            .and_then(|()| Draft::new(folder, &self.bytes)?.replace(&path))
        {
            Ok(()) => Ok(path),
            Err(error) => Err(TableError::new(&path, TableFault::Write(error))),
        }
    }

    /// Compares the table with the game's file in `folder`, and returns that file's path.
    ///
    /// # Errors
    ///
    /// The file is missing, damaged, different or of an older format.
    pub fn check(&self, folder: impl AsRef<Path>) -> Result<PathBuf, TableError> {
        let path = folder.as_ref().join(self.game.file_name());
        let newest = self.game.format_version();
        let fault = match format::read(self.game, &path) {
            Ok(saved) if saved == self.bytes => return Ok(path),
            Ok(saved) if format::decode(&saved).is_ok_and(|it| it.header.version < newest) => {
                TableFault::OlderFormat
            }
            Ok(_) => TableFault::Differs,
            Err(fault) => fault,
        };
        Err(TableError::new(&path, fault))
    }
}

impl fmt::Debug for TableFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "TableFile({}, {} bytes)", self.game, self.bytes.len())
    }
}
