//! Writes a file whole or not at all, by way of a hidden draft.

use std::fs::{self, DirEntry, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

/// A draft lives for the seconds of one write, so one this old has no writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Bytes that are safe on the disk, and have no name yet. They are removed if it is dropped.
#[derive(Debug)]
pub struct Draft(PathBuf);

impl Draft {
    /// Writes them in `folder`, and clears that of the drafts of programs that have died.
    ///
    /// # Errors
    ///
    /// They cannot be written.
    pub fn new(folder: &Path, bytes: &[u8]) -> io::Result<Self> {
        remove_dead(folder);
        let writer = format!("{}{}", process_scope().unwrap_or_default(), process::id());
        for attempt in 0u64.. {
            let path = folder.join(format!(".cardbase.{writer}.{attempt}.draft"));
            let mut file = match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            let draft = Self(path);
            return file.write_all(bytes).and_then(|()| sync(&file)).map(|()| draft);
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Gives them a name in that folder, and the mode of any file that has it. A reader sees the old
    /// file of that name, or the new one.
    ///
    /// # Errors
    ///
    /// The name cannot be taken.
    pub fn replace(mut self, path: &Path) -> io::Result<()> {
        // Some disks have no modes.
        let _ = path.metadata().and_then(|old| fs::set_permissions(&self.0, old.permissions()));
        fs::rename(&self.0, path).map(|()| self.0.clear())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// A disk that cannot be asked, such as a network share on macOS, must still take the file.
fn sync(file: &File) -> io::Result<()> {
    // On macOS std has no kind for ENOTSUP, or for the ENOTTY of its `fcntl`.
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45))
    };
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// One that stays does no harm.
fn remove_dead(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if writer(&file).is_some_and(|writer| has_ended(&writer) || is_abandoned(&file)) {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// The process that made a draft, or `None` for any other file.
fn writer(file: &DirEntry) -> Option<String> {
    let name = file.file_name().into_string().ok()?;
    let ["", "cardbase", writer, attempt, "draft"] = name.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_draft = writer.split('-').chain([attempt]).all(|number| number.parse::<u64>().is_ok());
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
    let mut hasher = DefaultHasher::new();
    (boot, container, user).hash(&mut hasher);
    is_our_proc.then(|| format!("{}-", hasher.finish()))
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
