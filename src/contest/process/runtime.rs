//! What DMOJ allows a solution besides its memory limit, which depends on what runs it.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::message::Limits;

const MEGABYTE: u64 = 1 << 20;
/// No mark is looked for past so many bytes of a program.
const LONGEST_PROGRAM: u64 = 64 * MEGABYTE;

/// The megabytes of data and of address space that a runtime gets on top of the limit.
type Allowance = Option<[u64; 2]>;
const COMPILED: Allowance = Some([0, 64]);

/// By the name of a program, less its version. Those with no allowance reserve far more than they
/// use, so only their peak is judged.
const BY_NAME: [(&str, Allowance); 4] = [
    ("python pypy", Some([2, 128])),
    ("lua tclsh racket dart", Some([4, 128])),
    ("go", Some([96, 768])),
    ("java kotlin scala node deno bun mono dotnet sbcl valgrind", None),
];

/// By a mark that the compiler leaves in a program: Go, OCaml, Haskell and the sanitizers.
const BY_MARK: [(&str, Allowance); 6] = [
    (" Go buildinf:", Some([96, 768])),
    ("caml_startup", Some([0, 256])),
    ("GHCRTS", None),
    ("__asan_init", None),
    ("__msan_init", None),
    ("__tsan_init", None),
];

/// DMOJ's limits for this command. Every word counts, so that a wrapper hides no runtime.
pub fn dmoj_limits(command: &[OsString], memory_limit: u64) -> Option<Limits> {
    let text = command.join(" ".as_ref()).to_string_lossy().into_owned();
    let words = command.iter().map(Path::new).chain(text.split_whitespace().map(Path::new));
    let mut found = words.filter_map(|word| named(word).or_else(|| marked(word)));
    let [data, addresses] =
        found.next().unwrap_or(COMPILED)?.map(|more| memory_limit + more * MEGABYTE);
    Some(Limits { data, addresses })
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
