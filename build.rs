//! Runs the modules of `src/build/`, and saves the code that each generates.

use std::path::PathBuf;
use std::{env, fs, io};

#[path = "src/build"]
mod build {
    pub mod manifest;
    pub mod submissions;
    pub mod tricks {
        pub mod guide;
        mod moves;
        pub mod numbering;
        mod order;
        mod sure;
    }
}

// The library's own files, under their own paths. Only the checking and counting are needed here.
#[allow(dead_code)]
#[path = "src/table"]
mod table {
    mod checksum;
    mod fault;
    pub mod format;
    pub mod game;
}
#[allow(dead_code)]
#[path = "src/tricks"]
mod tricks {
    pub mod limits;
    pub mod canonical {
        pub mod multiset;
        pub mod pattern;
        pub mod shape;
    }
    pub mod table {
        pub mod holdings;
        pub mod nibbles;
    }
}
#[allow(dead_code)]
#[path = "src/points"]
mod points {
    pub mod values;
}
#[allow(dead_code)]
#[path = "src/seven"]
mod seven {
    pub mod live {
        pub mod draws;
    }
}

use build::tricks::{guide, numbering};
use build::{manifest, submissions};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    // Relocating the program would take a tenth of a judge's run. A static build links in its own way.
    let is = |name, part| env::var(name).is_ok_and(|value| value.contains(part));
    if is("TARGET", "x86_64-unknown-linux-gnu") && !is("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bin=cardbase=-no-pie\ncargo::rustc-env=NO_PIE=");
    }
    submissions::write(&out)?;
    let numbering = numbering::Numbering::new();
    fs::write(out.join("manifest.rs"), manifest::source(&out)?)?;
    fs::write(out.join("numbering.rs"), numbering.source())?;
    let [facts, leads] = guide::bytes(&numbering);
    fs::write(out.join("facts"), facts)?;
    fs::write(out.join("leads"), leads)
}
