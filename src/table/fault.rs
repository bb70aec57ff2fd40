//! What can be wrong with a table file.

use std::error::Error;
use std::{fmt, io};

/// Why a table file cannot be used or saved.
#[derive(Debug)]
#[non_exhaustive]
pub enum TableFault {
    /// The file or its folder could not be read.
    Read(io::Error),
    /// The file could not be written.
    Write(io::Error),
    /// The folder holds no table file.
    NoTables,
    /// The file does not start as a table does.
    NotATable,
    /// The file has this format version, which this release does not know.
    UnknownVersion(u32),
    /// The file is shorter than its header says.
    Truncated,
    /// The file is longer than its header says.
    TrailingBytes,
    /// The checksum does not match the contents.
    Checksum,
    /// The file is the table of another game.
    OtherGame,
    /// The file was made under other rules or another index.
    OtherRevision,
    /// The checksum matches, but the contents contradict each other.
    Inconsistent,
    /// The file is not what the generator writes.
    Differs,
    /// The file still opens, but the generator now writes a later format.
    OlderFormat,
}

impl fmt::Display for TableFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::Read(error) => return write!(f, "cannot read: {error}"),
            Self::Write(error) => return write!(f, "cannot write: {error}"),
            Self::UnknownVersion(version) => {
                return write!(
                    f,
                    "unknown format version {version}; use a later cardbase, or run cardbase-gen"
                );
            }
            Self::OlderFormat => return f.write_str("has an older format; generate it again"),
            Self::NoTables => "the folder has no seven.bin, orko.bin or other table",
            Self::NotATable => "not a cardbase table",
            Self::Truncated => "truncated: the file is shorter than its header says",
            Self::TrailingBytes => "stray bytes after the end of the table",
            Self::Checksum => "damaged: the checksum does not match",
            Self::OtherGame => "the table of another game",
            Self::OtherRevision => "made under other rules or indexing",
            Self::Inconsistent => "damaged: the contents do not fit the header",
            Self::Differs => "differs from a freshly generated table",
        };
        write!(f, "{cause}; run cardbase-gen to write a new table")
    }
}

impl Error for TableFault {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Read(error) | Self::Write(error) => Some(error),
            _ => None,
        }
    }
}
