//! The envelope around a game's payload. `build.rs` compiles this file too.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use bincode::Options;
use serde::{Deserialize, Serialize};

use super::checksum::crc32;
use super::fault::TableFault;
use super::game::Game;

const MAGIC: [u8; 8] = *b"CARDBASE";
const LATEST_VERSION: u32 = 6;
/// One cache line, so that an aligned file has an aligned payload.
pub const HEADER_BYTES: usize = 64;
pub const CHECKSUM_BYTES: usize = 4;

/// What a table covers, in numbers that only its game understands.
pub type CoverageWords = [u32; 8];

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    magic: [u8; 8],
    pub version: u32,
    game: [u8; 8],
    revision: u32,
    pub coverage: CoverageWords,
    payload_bytes: u64,
}

/// The parts of a file, borrowed from its bytes.
pub struct Contents<'a> {
    pub header: Header,
    pub payload: &'a [u8],
    pub checksum: &'a [u8; CHECKSUM_BYTES],
}

fn encoding() -> impl Options {
    bincode::options().with_fixint_encoding().with_little_endian().allow_trailing_bytes()
}

fn game_tag(game: Game) -> [u8; 8] {
    std::array::from_fn(|at| game.name().as_bytes().get(at).copied().unwrap_or(0))
}

pub fn encode(game: Game, coverage: CoverageWords, payload: &[u8]) -> Vec<u8> {
    let header = Header {
        magic: MAGIC,
        version: game.format_version(),
        game: game_tag(game),
        revision: game.revision(),
        coverage,
        payload_bytes: payload.len() as u64,
    };
    let mut bytes = encoding().serialize(&header).expect("plain integers always serialise");
    bytes.reserve_exact(payload.len() + CHECKSUM_BYTES);
    bytes.extend_from_slice(payload);
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}

fn header(bytes: &[u8]) -> Result<Header, TableFault> {
    if !MAGIC.iter().zip(bytes).all(|(expected, found)| expected == found) {
        return Err(TableFault::NotATable);
    }
    let header: Header = encoding().deserialize(bytes).map_err(|_| TableFault::Truncated)?;
    match header.version {
        1..=LATEST_VERSION => Ok(header),
        other => Err(TableFault::UnknownVersion(other)),
    }
}

/// Splits a file into its parts without reading the payload.
pub fn decode(bytes: &[u8]) -> Result<Contents<'_>, TableFault> {
    let header = header(bytes)?;
    let (payload, checksum) = bytes
        .get(HEADER_BYTES..)
        .and_then(<[u8]>::split_last_chunk::<CHECKSUM_BYTES>)
        .filter(|(payload, _)| payload.len() as u64 >= header.payload_bytes)
        .ok_or(TableFault::Truncated)?;
    if payload.len() as u64 > header.payload_bytes {
        return Err(TableFault::TrailingBytes);
    }
    Ok(Contents { header, payload, checksum })
}

/// Reads a file and checks it.
pub fn read(game: Game, path: &Path) -> Result<Vec<u8>, TableFault> {
    let file = File::open(path).map_err(TableFault::Read)?;
    let read_more = |bytes: &mut Vec<u8>, limit: u64| {
        (&file).take(limit).read_to_end(bytes).map_err(TableFault::Read)
    };
    // The buffer grows with the bytes that arrive, never with the length that the header claims.
    let mut bytes = Vec::new();
    read_more(&mut bytes, HEADER_BYTES as u64)?;
    let claimed = header(&bytes)?.payload_bytes;
    read_more(&mut bytes, claimed.saturating_add(CHECKSUM_BYTES as u64 + 1))?;
    check(game, &bytes).map(|()| bytes)
}

/// The game that a file says it belongs to.
#[allow(dead_code, reason = "the build knows each file's game")]
pub fn game_of(bytes: &[u8]) -> Result<Game, TableFault> {
    let tag = header(bytes)?.game;
    Game::ALL.iter().copied().find(|&game| game_tag(game) == tag).ok_or(TableFault::OtherGame)
}

/// Checks all that can be checked without knowing the game's rules.
pub fn check(game: Game, bytes: &[u8]) -> Result<(), TableFault> {
    let Contents { header, payload, checksum } = decode(bytes)?;
    if crc32(&bytes[..HEADER_BYTES + payload.len()]).to_le_bytes() != *checksum {
        Err(TableFault::Checksum)
    } else if header.game != game_tag(game) {
        Err(TableFault::OtherGame)
    } else if header.version > game.format_version() {
        Err(TableFault::UnknownVersion(header.version))
    } else if header.revision != game.revision() {
        Err(TableFault::OtherRevision)
    } else {
        Ok(())
    }
}
