//! What DMOJ allows a solution besides its memory limit, which depends on what runs it.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::message::{Ban, Limits};
use super::start::first_line;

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
const BY_NAME: [(&str, Allowance); 7] = [
    ("python pypy", (Some([2, 128]), false)),
    ("racket", (Some([4, 128]), true)),
    ("dart", (Some([0, 512]), true)),
    ("lua tclsh", (Some([0, 128]), true)),
    ("ruby", (COMPILED.0, true)),
    ("go", GO),
    ("java kotlin scala node deno bun mono dotnet sbcl valgrind cargo", ANY),
];

/// By a mark that the compiler leaves in a program: Go, OCaml, Haskell and the sanitizers.
const BY_MARK: [(&str, Allowance); 6] = [
    (" Go buildinf:", GO),
    ("caml_startup", (Some([0, 256]), true)),
    ("GHCRTS", ANY),
    ("__asan_init", ANY),
    ("__msan_init", ANY),
    ("__tsan_init", ANY),
];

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
    let mut bytes = Vec::new();
    let file = File::open(program.is_file().then_some(program)?).ok()?;
    file.take(LONGEST_PROGRAM).read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    if let Some(script) = text.strip_prefix("#!") {
        return script.split_whitespace().find_map(|word| named(word.as_ref()));
    }
    BY_MARK.into_iter().find(|(mark, _)| text.contains(mark)).map(|it| it.1)
}
