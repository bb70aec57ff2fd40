//! The table files in use: those of a folder, or else the embedded ones.

use std::io::ErrorKind;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::displayed;

use super::error::TableError;
use super::fault::TableFault;
use super::format::{self, CHECKSUM_BYTES, HEADER_BYTES, Header};
use super::game::Game;

// Defines `embedded_bytes`, for the files that `build.rs` found sound.
include!(concat!(env!("OUT_DIR"), "/manifest.rs"));

/// Table files, checked and held in memory for solvers to use. Clones share the bytes.
#[derive(Clone, Default)]
pub struct Tables {
    pub(crate) files: Vec<Stored>,
}

impl Tables {
    /// Reads each game's file, such as `seven.bin`, from `folder`. A game with no file there
    /// keeps its embedded table.
    ///
    /// # Errors
    ///
    /// The folder holds none of the files, or one of them is unreadable or damaged.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, TableError> {
        let folder = folder.as_ref();
        fs::read_dir(folder).map_err(|error| TableError::new(folder, TableFault::Read(error)))?;
        let mut files = Vec::new();
        for &game in Game::ALL {
            let path = folder.join(game.file_name());
            match format::read(game, &path) {
                Ok(bytes) => files.extend(Stored::new(game, Some(path), Bytes::Read(bytes.into()))),
                // A dangling link is a broken table, not an absent one.
                Err(_)
                    if path
                        .symlink_metadata()
                        .is_err_and(|it| it.kind() == ErrorKind::NotFound) => {}
                Err(fault) => return Err(TableError::new(&path, fault)),
            }
        }
        if files.is_empty() {
            return Err(TableError::new(folder, TableFault::NoTables));
        }
        Ok(Self { files })
    }

    /// Takes the contents of one game's table file. The others keep their embedded tables.
    ///
    /// # Errors
    ///
    /// The bytes are not a table, or are damaged.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, TableError> {
        let bytes = bytes.into();
        let game = format::game_of(&bytes)
            .and_then(|game| format::check(game, &bytes).map(|()| game))
            .map_err(|fault| TableError::new(Path::new(""), fault))?;
        Ok(Self { files: Vec::from_iter(Stored::new(game, None, Bytes::Read(bytes.into()))) })
    }

    /// The game's table as `parse` reads it: its file here, or else the embedded one.
    pub(crate) fn load<T>(
        &self,
        game: Game,
        parse: impl Fn(Stored) -> Option<T>,
    ) -> Result<Option<T>, TableError> {
        let Some(file) = self.files.iter().find(|file| file.game == game) else {
            return Ok(Stored::embedded(game).and_then(parse));
        };
        let path = file.path.as_deref().unwrap_or(Path::new(""));
        parse(file.clone()).map(Some).ok_or_else(|| TableError::new(path, TableFault::Inconsistent))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.files.iter().flat_map(|file| &file.path)).finish()
    }
}

/// A file whose envelope has been checked, as its game receives it. Copies share the bytes.
#[derive(Clone)]
pub struct Stored {
    pub game: Game,
    bytes: Bytes,
    path: Option<PathBuf>,
    pub header: Header,
}

#[derive(Clone)]
enum Bytes {
    Embedded(&'static [u8]),
    Read(Arc<[u8]>),
}

impl Deref for Bytes {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Embedded(bytes) => bytes,
            Self::Read(bytes) => bytes,
        }
    }
}

impl Stored {
    fn new(game: Game, path: Option<PathBuf>, bytes: Bytes) -> Option<Self> {
        let header = format::decode(&bytes).ok()?.header;
        Some(Self { game, bytes, path, header })
    }

    pub fn embedded(game: Game) -> Option<Self> {
        Self::new(game, None, Bytes::Embedded(embedded_bytes(game)?))
    }

    /// Whether the build has checked it.
    pub fn is_embedded(&self) -> bool {
        matches!(self.bytes, Bytes::Embedded(_))
    }

    #[inline(always)]
    pub fn payload(&self) -> &[u8] {
        &self.bytes[HEADER_BYTES..self.bytes.len() - CHECKSUM_BYTES]
    }

    pub fn info(&self, coverage: String, entries: u64) -> TableInfo {
        TableInfo {
            game: self.game,
            path: self.path.clone(),
            coverage,
            entries,
            bytes: self.bytes.len() as u64,
            format_version: self.header.version,
            // Read only now, since it lies on a page that answering never touches.
            checksum: format::decode(&self.bytes)
                .map_or(0, |file| u32::from_le_bytes(*file.checksum)),
        }
    }
}

/// A description of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableInfo {
    /// The game that it answers.
    pub game: Game,
    /// Its file, or `None` if it is embedded or was given as bytes.
    #[serde(serialize_with = "write_path")]
    pub path: Option<PathBuf>,
    /// What it covers, in words for people.
    pub coverage: String,
    /// The number of states that it holds.
    pub entries: u64,
    /// The size of the file.
    pub bytes: u64,
    /// The version of the file format.
    pub format_version: u32,
    /// The CRC-32 that ends the file. It is serialised as eight hexadecimal digits.
    #[serde(serialize_with = "write_checksum", deserialize_with = "read_checksum")]
    pub checksum: u32,
}

fn write_path<S: Serializer>(path: &Option<PathBuf>, output: S) -> Result<S::Ok, S::Error> {
    displayed(&path.as_ref().map(|path| path.display()), output)
}

fn read_checksum<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    u32::from_str_radix(&String::deserialize(source)?, 16).map_err(serde::de::Error::custom)
}

fn write_checksum<S: Serializer>(checksum: &u32, output: S) -> Result<S::Ok, S::Error> {
    output.collect_str(&format_args!("{checksum:08x}"))
}
