//! Ways to run the programs, feed the readers, forge table files and make up states.

#[cfg(unix)]
pub mod compile;
pub mod forge;
pub mod json;
pub mod random;
pub mod reader;
pub mod run;

use std::path::{Path, PathBuf};

/// A path from the root of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> Vec<u8> {
    std::fs::read(project(path)).unwrap()
}

/// A file in `tests/cases`.
pub fn case_file(name: &str) -> String {
    String::from_utf8(read(&format!("tests/cases/{name}"))).unwrap()
}

/// The small tables of format version 1.
pub const FIXTURES: &str = "tests/fixtures/format-1";

pub fn fixture(game: &str) -> Vec<u8> {
    read(&format!("{FIXTURES}/{game}.bin"))
}

/// A small table of each game in each format, with its game.
pub fn all_fixtures() -> [(&'static str, Vec<u8>); 5] {
    let format_2 = read("tests/fixtures/format-2/orko.bin");
    let format_3 = read("tests/fixtures/format-3/whist.bin");
    [
        ("seven", fixture("seven")),
        ("orko", fixture("orko")),
        ("orko", format_2),
        ("whist", format_3),
        ("siete", read("tests/fixtures/format-6/siete.bin")),
    ]
}
