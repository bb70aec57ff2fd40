//! Links the programs so that they start quickly, since a judge's run is nearly all start-up.
//!
//! Loading GCC's unwinder as a shared library takes a tenth of such a run, so it is linked in. That
//! needs LLD, Rust's default linker from 1.90 on. Moving the program's pointers to a random address
//! takes another tenth, so its own address is fixed. Its stack, heap and libraries still move.

use std::env;
use std::path::Path;
use std::process::Command;

pub fn link() {
    if let Some(archive) = archive() {
        // An upgrade of GCC moves the archive, and the path must then be looked up again.
        println!("cargo::rerun-if-changed={archive}");
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{archive},--no-whole-archive");
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

/// `None` in a static build, which has it already, and on systems where we have measured no gain.
fn archive() -> Option<String> {
    let is_measured =
        |name| env::var(name).is_ok_and(|triple| triple == "x86_64-unknown-linux-gnu");
    let is_static = env::var("CARGO_CFG_TARGET_FEATURE").ok()?.contains("crt-static");
    if is_static || !["HOST", "TARGET"].into_iter().all(is_measured) {
        return None;
    }
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let found = Command::new(linker).arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let path = String::from_utf8(found.stdout).ok()?.trim_end().to_owned();
    Path::new(&path).is_file().then_some(path)
}
