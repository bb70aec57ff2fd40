//! What DMOJ allows a solution besides its memory limit, which depends on what runs it.

use std::ffi::OsString;
use std::path::Path;

use super::message::{Ban, Limits};
use super::start::{first_bytes, first_line};

const MEGABYTE: u64 = 1 << 20;
/// No mark is looked for past so many bytes of a program.
const LONGEST_PROGRAM: u64 = 64 * MEGABYTE;

/// The megabytes of data and of address space that a runtime gets on top of the limit, and whether
/// it may start threads. One with no megabytes reserves far more than it uses, so only its peak is judged.
type Allowance = (Option<[u64; 2]>, bool);
const COMPILED: Allowance = (Some([0, 64]), false);
const GO: Allowance = (Some([96, 768]), true);
const ANY: Allowance = (None, true);

/// By the name of a program, less its version.
const BY_NAME: [(&str, Allowance); 8] = [
    ("python pypy", (Some([2, 128]), false)),
    ("racket", (Some([4, 128]), false)),
    ("dart", (Some([0, 512]), true)),
    ("lua luajit", (Some([0, 128]), false)),
    ("tclsh", (Some([0, 128]), true)),
    ("ruby", (COMPILED.0, true)),
    ("go", GO),
    ("java kotlin scala node deno bun mono dotnet sbcl valgrind", ANY),
];

/// By a mark that the compiler leaves in a program: Go, OCaml, Haskell and the sanitizers.
const BY_MARK: [(&str, Allowance); 6] = [
    (" Go buildinf:", GO),
    ("caml_startup", (Some([0, 256]), false)),
    ("GHCRTS", ANY),
    ("__asan_init", ANY),
    ("__msan_init", ANY),
    ("__tsan_init", ANY),
];

/// These start a program, and use no thread and little memory of their own.
const WRAPPERS: [&str; 10] =
    ["sh", "bash", "dash", "zsh", "env", "timeout", "time", "nice", "stdbuf", "taskset"];

/// Whether another program starts the solution, as `uv run` does, whose threads and memory cannot be
/// told from the solution's.
pub fn has_launcher(command: &[OsString]) -> bool {
    let line = command.first().and_then(|program| first_line(program.as_ref())).unwrap_or_default();
    let interpreter = String::from_utf8_lossy(line.strip_prefix(b"#!").unwrap_or_default());
    let text = format!("{interpreter} {}", command.join(" ".as_ref()).to_string_lossy());
    let mut words = text.split_whitespace().map(Path::new);
    let is_known =
        |first: &Path| named(first).is_some() || WRAPPERS.iter().any(|it| first.ends_with(it));
    let is_other = words.next().is_some_and(|first| !is_known(first));
    words.any(|word| word == Path::new("run") || is_other && named(word).is_some())
}

/// DMOJ's limits for this command. Every word counts, so that a wrapper hides no runtime.
pub fn dmoj_limits(command: &[OsString], memory_limit: Option<u64>) -> Limits {
    let text = command.join(" ".as_ref()).to_string_lossy().into_owned();
    let words = command.iter().map(Path::new).chain(text.split_whitespace().map(Path::new));
    let mut found = words.filter_map(|word| named(word).or_else(|| marked(word)));
    let (more, has_threads) = found.next().unwrap_or(COMPILED);
    let memory = memory_limit.zip(more).map(|(limit, more)| more.map(|it| limit + it * MEGABYTE));
    // A program that is named alone is no wrapper.
    let on_processes = matches!(command, [only] if first_line(only.as_ref()).is_some_and(|it| it.starts_with(b"\x7fELF")));
    Limits { memory, ban: (!has_threads).then_some(Ban { on_processes, is_fatal: false }) }
}

fn named(program: &Path) -> Option<Allowance> {
    let name = program.file_name()?.to_str()?.trim_end_matches(|c: char| !c.is_alphabetic());
    BY_NAME
        .into_iter()
        .find(|(names, _)| names.split(' ').any(|known| known == name))
        .map(|it| it.1)
}

/// A script has the runtime that it names.
fn marked(program: &Path) -> Option<Allowance> {
    let bytes = first_bytes(program, LONGEST_PROGRAM)?;
    let text = String::from_utf8_lossy(&bytes);
    if let Some(script) = text.strip_prefix("#!") {
        return script.split_whitespace().find_map(|word| named(word.as_ref()));
    }
    BY_MARK.into_iter().find(|(mark, _)| text.contains(mark)).map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_launcher_is_told_from_a_runtime_and_a_wrapper() {
        let words = |line: &str| Vec::from_iter(line.split(' ').map(OsString::from));
        for line in
            ["uv run a.py", "cargo run -q", "timeout 5 poetry run a", "strace -f python3 a.py"]
        {
            assert!(has_launcher(&words(line)), "{line}");
        }
        for line in
            ["./run", "./a --ranks 6", "env A=1 python3 a.py", "racket a.rkt", "sh -c lua5.4"]
        {
            assert!(
                !has_launcher(&words(line)) && dmoj_limits(&words(line), None).ban.is_some(),
                "{line}"
            );
        }
    }
}
