//! The hidden files in which tables are written before they take their names.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

use super::checksum::crc32;
use super::game::Game;

/// A draft lives for the seconds of one write, so one this old has no writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A new file that no other generator writes to, under a name that no reader opens.
pub fn create(folder: &Path, game: Game) -> io::Result<(PathBuf, File)> {
    let writer = format!("{}{}", process_scope().unwrap_or_default(), process::id());
    let mut attempt = 0u64;
    loop {
        let draft = folder.join(format!(".{game}.{writer}.{attempt}.draft"));
        match File::create_new(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
            created => return Ok((draft, created?)),
        }
    }
}

/// Removes the drafts of generators that have died. One that stays does no harm.
pub fn remove_dead(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if writer(&file).is_some_and(|writer| has_ended(&writer) || is_abandoned(&file)) {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// The process that made a draft, or `None` for any other file.
fn writer(file: &DirEntry) -> Option<String> {
    let name = file.file_name().into_string().ok()?;
    let ["", game, writer, attempt, "draft"] = name.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_draft = Game::ALL.iter().any(|known| known.name() == game)
        && writer.split('-').chain([attempt]).all(|number| number.parse::<u64>().is_ok());
    is_draft.then(|| writer.into())
}

/// A prefix that two processes share only if each can see the other in Linux's `/proc`: the same
/// boot, the same container and the same user.
fn process_scope() -> Option<String> {
    let is_our_proc = fs::read_link("/proc/self").ok()? == Path::new(&process::id().to_string());
    let boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").ok()?;
    let container = fs::read_link("/proc/self/ns/pid").ok()?;
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let user = status.lines().find(|line| line.starts_with("Uid:"))?;
    is_our_proc.then(|| format!("{}-", crc32(format!("{boot}{container:?}{user}").as_bytes())))
}

/// A process loses its `cwd` link as it ends, even before it is reaped.
fn has_ended(writer: &str) -> bool {
    process_scope().and_then(|scope| writer.strip_prefix(&scope)).is_some_and(|process| {
        fs::read_link(format!("/proc/{process}/cwd"))
            .is_err_and(|error| error.kind() == ErrorKind::NotFound)
    })
}

fn is_abandoned(file: &DirEntry) -> bool {
    let written = file.metadata().and_then(|facts| facts.modified());
    written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
