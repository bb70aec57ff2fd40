//! Writes files for a setter, and overwrites none.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Paths within a folder, each with its contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// The two files of a test: `name` with each of the `extensions`.
pub fn test_files(name: &str, extensions: [&str; 2], texts: [String; 2]) -> Files {
    let file = |(extension, text): (&str, String)| (format!("{name}.{extension}"), text.into());
    extensions.into_iter().zip(texts).map(file).collect()
}

/// If any of the files exists with other contents, it writes nothing and fails with
/// [`ErrorKind::AlreadyExists`].
pub fn save(folder: &Path, files: &Files) -> Result<(), (PathBuf, io::Error)> {
    fs::create_dir_all(folder).map_err(|error| (folder.to_owned(), error))?;
    let mut missing = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        match path.metadata() {
            Ok(facts)
                if facts.len() == bytes.len() as u64
                    && fs::read(&path).is_ok_and(|old| old == *bytes) => {}
            Err(error) if error.kind() != ErrorKind::NotFound => return Err((path, error)),
            Err(_) if !path.is_symlink() => missing.push((path, bytes)),
            _ => return Err((path, ErrorKind::AlreadyExists.into())),
        }
    }
    missing.into_iter().try_for_each(|(path, bytes)| {
        let file =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&path));
        // Half a file would stand in the way of the next try.
        let written = file.and_then(|mut file| {
            file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(&path)))
        });
        written.map_err(|error| (path, error))
    })
}
