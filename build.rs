//! Runs the modules of `src/build/`, and saves the code that each generates.

use std::path::PathBuf;
use std::{env, fs, io};

#[path = "src/build"]
mod build {
    pub mod manifest;
    pub mod orko {
        pub mod format1;
        pub mod guide;
        mod moves;
        pub mod numbering;
        mod order;
        mod sure;
    }
    pub mod start;
    pub mod submissions;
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
#[allow(dead_code)]
#[path = "src/orko/canonical"]
mod canonical {
    pub mod multiset;
    pub mod pattern;
    pub mod shape;
}
#[path = "src/orko/table/format1"]
mod format1 {
    use crate::canonical::pattern::{COLOURS, JUDGE_RANKS, MOST_RANKS};
    pub mod shape;
}
#[allow(dead_code)]
#[path = "src/orko/table"]
mod orko_table {
    use crate::canonical::pattern::{COLOURS, JUDGE_RANKS};
    pub mod holdings;
    pub mod nibbles;
}
#[allow(dead_code)]
#[path = "src/seven"]
mod seven {
    pub mod points;
    pub mod live {
        pub mod draws;
    }
}

use build::{manifest, orko, start, submissions};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    start::link(&out)?;
    submissions::write(&out)?;
    let numbering = orko::numbering::Numbering::new();
    fs::write(out.join("manifest.rs"), manifest::source(&out)?)?;
    fs::write(out.join("numbering.rs"), numbering.source())?;
    fs::write(out.join("guide.rs"), orko::guide::source(&numbering))?;
    fs::write(out.join("format1.rs"), orko::format1::source())
}
