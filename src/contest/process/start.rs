//! Says what to do about a command that cannot start.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::base::text::printable;

const COMPILED: [&str; 10] = ["c", "cc", "cpp", "cxx", "c++", "rs", "go", "java", "hs", "pas"];

/// At most so many of the first bytes of a plain file.
pub fn first_bytes(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path.is_file().then_some(path)?).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The start of a file's first line, without its line feed.
pub fn first_line(path: &Path) -> Option<Vec<u8>> {
    first_bytes(path, 256)?.split(|&byte| byte == b'\n').next().map(Vec::from)
}

/// Whether it is a script whose `#!` line names its interpreter with a carriage return after it.
pub fn has_crlf(program: &OsStr) -> bool {
    first_line(program.as_ref())
        .is_some_and(|line| line.starts_with(b"#!") && line.ends_with(b"\r"))
}

/// The message for a program that did not start, with the system's own `error`.
pub fn why_not_started(program: &OsStr, error: &str) -> String {
    let name = printable(&program.to_string_lossy());
    let advice = advice(program.as_ref(), &name).map(|advice| format!("; {advice}"));
    format!("cannot start {name}: {error}{}", advice.unwrap_or_default())
}

fn advice(path: &Path, name: &str) -> Option<String> {
    let Some(line) = first_line(path) else {
        return (name.contains(' ') && !path.exists())
            .then(|| format!("give a command's words without quotes, as in -- {name}"));
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_script = line.starts_with(b"#!");
    let is_text = !line.contains(&0) && !line.starts_with(b"\x7fELF") && !line.starts_with(b"MZ");
    let interpreter = if extension == "py" { "python3" } else { "sh" };
    Some(if COMPILED.contains(&&*extension) && !is_script {
        "it is a source file, so compile it and name the program that you get".into()
    } else if is_text && !is_script {
        format!(
            "it has no #! line, so add one or name its interpreter, as in -- {interpreter} {name}"
        )
    } else if has_crlf(path.as_ref()) {
        "its #! line ends in CRLF, so save it with LF line ends".into()
    } else if !may_run(path) {
        format!("it has no right to run, which chmod +x {name} gives")
    } else if path.parent() == Some("".as_ref()) {
        format!("give its path, as in ./{name}")
    } else {
        let line = printable(&String::from_utf8_lossy(&line));
        is_script.then(|| format!("check that the interpreter in {line} is installed"))?
    })
}

fn may_run(_path: &Path) -> bool {
    #[cfg(unix)]
    return _path
        .metadata()
        .is_ok_and(|facts| std::os::unix::fs::MetadataExt::mode(&facts) & 0o111 != 0);
    #[cfg(not(unix))]
    return true;
}
