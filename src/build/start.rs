//! Links the programs so that they start quickly, since starting is nearly all of a judge's run.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// It does so on the one system where we have measured the gain.
pub fn link(out: &Path) -> io::Result<()> {
    let is_measured =
        |name| env::var(name).is_ok_and(|triple| triple == "x86_64-unknown-linux-gnu");
    if !["HOST", "TARGET"].into_iter().all(is_measured) {
        return Ok(());
    }
    if let Some(archive) = unwinder() {
        // An upgrade of GCC moves the archive, and the path must then be looked up again.
        println!("cargo::rerun-if-changed={archive}");
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{archive},--no-whole-archive");
    }
    let script = out.join("start.ld");
    fs::write(&script, include_str!("start.ld"))?;
    let argument = format!("-T{}", script.display());
    if linker_takes(&argument, out)? {
        println!("cargo::rustc-link-arg-bin=cardbase={argument}");
    }
    Ok(())
}

/// GCC's unwinder, to spare loading it as a shared library, which takes a tenth of a judge's run.
/// A static build has it already.
///
/// The gain needs LLD, Rust's default linker from 1.90 on. GNU ld still lists the shared library,
/// so there the trick gains nothing.
fn unwinder() -> Option<String> {
    if env::var("CARGO_CFG_TARGET_FEATURE").ok()?.contains("crt-static") {
        return None;
    }
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let found = Command::new(linker).arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let path = String::from_utf8(found.stdout).ok()?.trim_end().to_owned();
    Path::new(&path).is_file().then_some(path)
}

/// Links an empty program as ours will be, since gold and mold refuse such a script.
fn linker_takes(argument: &str, out: &Path) -> io::Result<bool> {
    fs::write(out.join("empty.rs"), "fn main() {}")?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let linked = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([out.join("empty.rs"), "-o".into(), out.join("empty")])
        .args(flags.split_terminator('\x1f'))
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg(format!("-Clink-arg={argument}"))
        .output();
    Ok(linked.is_ok_and(|linked| linked.status.success()))
}
