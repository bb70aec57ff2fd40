//! Links the programs so that they start quickly, since a judge's run is nearly all start-up.
//!
//! Loading the C library and GCC's unwinder takes a third of such a run, so they are linked in, at
//! a fixed address. A fix to the system's C library then reaches a program when that is built again.
//! Cargo's own switch for this would apply to the macros too, which cannot be static.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Each library that Rust asks for as a shared one, and the archives that take its place.
const LIBRARIES: [(&str, &[&str]); 7] = [
    ("c", &["c", "gcc", "gcc_eh"]),
    ("gcc_s", &["gcc_eh"]),
    ("m", &["m"]),
    ("dl", &["dl"]),
    ("pthread", &["pthread"]),
    ("rt", &["rt"]),
    ("util", &["util"]),
];

pub fn link() {
    if let Some(folder) = stand_ins() {
        for flag in [&format!("-L{folder}"), "-static", "-no-pie"] {
            println!("cargo::rustc-link-arg-bins={flag}");
        }
    }
}

/// A folder with a linker script for each library. `None` in a build that is static already,
/// where an archive is missing, and on systems where we have measured no gain.
fn stand_ins() -> Option<String> {
    let is_measured =
        |name| env::var(name).is_ok_and(|triple| triple == "x86_64-unknown-linux-gnu");
    let is_static = env::var("CARGO_CFG_TARGET_FEATURE").ok()?.contains("crt-static");
    if is_static || !["HOST", "TARGET"].into_iter().all(is_measured) {
        return None;
    }
    let folder = format!("{}/static", env::var("OUT_DIR").ok()?);
    fs::create_dir_all(&folder).ok()?;
    for (shared, archives) in LIBRARIES {
        let paths = archives.iter().map(|name| archive(name)).collect::<Option<Vec<_>>>()?;
        fs::write(format!("{folder}/lib{shared}.so"), format!("GROUP({})", paths.join(" ")))
            .ok()?;
    }
    Some(folder)
}

fn archive(name: &str) -> Option<String> {
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let found = Command::new(linker).arg(format!("-print-file-name=lib{name}.a")).output().ok()?;
    let path = String::from_utf8(found.stdout).ok()?.trim_end().to_owned();
    // An upgrade moves or changes the archive, and the programs are then linked again.
    Path::new(&path).is_file().then(|| println!("cargo::rerun-if-changed={path}"))?;
    Some(format!("\"{path}\""))
}
