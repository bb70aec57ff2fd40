//! Runs the modules of `src/build/`, and saves the code that each generates.

use std::path::PathBuf;
use std::{env, fs, io};

#[path = "src/build"]
mod build {
    pub mod manifest;
    pub mod ranking;
    pub mod unwinder;
}

// The library's own files, of which only the checking and counting are needed here.
#[allow(dead_code)]
#[path = "src/table"]
mod table {
    mod checksum;
    mod fault;
    pub mod format;
    pub mod game;
}
#[path = "src/orko/shape.rs"]
mod shape;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    build::unwinder::link();
    fs::write(out.join("manifest.rs"), build::manifest::source(&out)?)?;
    fs::write(out.join("ranking.rs"), build::ranking::source())
}
