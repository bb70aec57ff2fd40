//! The hidden files in which tables are written before they take their names.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

use super::game::Game;

/// A draft lives for the seconds of one write, so one this old has no writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A new file that no other generator writes to, under a name that no reader opens.
pub fn create(folder: &Path, game: Game) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0u64;
    loop {
        let draft = folder.join(format!(".{game}.{}.{attempt}.draft", process::id()));
        match File::create_new(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
            created => return Ok((draft, created?)),
        }
    }
}

/// Removes the drafts of generators that have died. One that stays does no harm.
pub fn remove_dead(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if writer(&file).is_some_and(|writer| has_ended(writer) || is_abandoned(&file)) {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// The process that made a draft, or `None` for any other file.
fn writer(file: &DirEntry) -> Option<u32> {
    let name = file.file_name().into_string().ok()?;
    let ["", game, writer, attempt, "draft"] = name.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_draft =
        Game::ALL.iter().any(|known| known.name() == game) && attempt.parse::<u64>().is_ok();
    writer.parse().ok().filter(|_| is_draft)
}

/// Only Linux tells. There a process loses its `cwd` link as it ends, even before it is reaped.
fn has_ended(writer: u32) -> bool {
    let is_gone = |process: u32| {
        fs::read_link(format!("/proc/{process}/cwd"))
            .is_err_and(|error| error.kind() == ErrorKind::NotFound)
    };
    is_gone(writer) && !is_gone(process::id())
}

fn is_abandoned(file: &DirEntry) -> bool {
    let written = file.metadata().and_then(|facts| facts.modified());
    written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
